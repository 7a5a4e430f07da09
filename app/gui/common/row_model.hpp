#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// A list whose rows are rebuilt as a whole. Delegates take the roles as required properties.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Controllers own their lists")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using Row = QVariantList; // A value for each role, in order.

    RowModel(QByteArrayList roles, QObject* parent);

    // Delegates of rows that remain are updated, so they keep their focus and scroll position.
    void setRows(const QList<Row>& rows);

    [[nodiscard]] const QList<Row>& rows() const { return m_rows; }
    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    QByteArrayList m_roles;
    QList<Row> m_rows;
};

} // namespace kansosen::gui
