// The board's targets, as a screen reader meets them.
#pragma once

#include <QAbstractListModel>
#include <QRectF>

namespace kansosen::gui {

class TargetList : public QAbstractListModel {
public:
    struct Row {
        int target;
        QRectF area; // In the view's coordinates.
        QString description;

        bool operator==(const Row&) const = default;
    };

    // Keeps the rows where it can, so that a screen reader does not lose its place after a move.
    void assign(QList<Row> rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    QList<Row> m_rows;
};

} // namespace kansosen::gui
