#pragma once

#include "core/history/imported_games.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

namespace kansosen::gui {

// The games that the player has imported, latest first.
class ImportedController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.imported")
    // recordId, and a CollectionModel's roles
    Q_PROPERTY(kansosen::gui::RowModel* games READ games CONSTANT)
    Q_PROPERTY(bool hasMore MEMBER m_hasMore NOTIFY changed)
    Q_PROPERTY(bool isReading READ isReading NOTIFY changed)

public:
    ImportedController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* games() { return &m_games; }
    [[nodiscard]] bool isReading() const { return m_reading.is_waiting(); }

    Q_INVOKABLE void browse() { emit pageWanted(); }
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void loadMore();
    Q_INVOKABLE void review(const QString& recordId);
    Q_INVOKABLE void remove(const QString& recordId);

signals:
    void changed();
    void pageWanted();
    void reviewWanted(const kansosen::Match& match);

private:
    void append(QList<RowModel::Row> rows, std::size_t wanted);
    [[nodiscard]] Match matchOf(const ImportedGame& game) const;
    [[nodiscard]] RowModel::Row rowOf(const ImportedGame& game) const;

    Services& m_services;
    RowModel m_games;
    bool m_hasMore = false;
    Recipient m_reading;
};

} // namespace kansosen::gui
