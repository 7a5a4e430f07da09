#pragma once

#include "core/history/repertoire.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

namespace kansosen::gui {

// Which line of the player's repertoire the AI is to play into, if any. It is never remembered, so
// that a game started in one tap is always rated.
class LineChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.setup.line")
    // title, moves, seat. Only those from the start that is set up.
    Q_PROPERTY(kansosen::gui::RowModel* lines READ lines CONSTANT)
    // Empty if none is chosen.
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    LineChoice(Services& services, QObject* parent);

    // Fetches the game's lines, and chooses none.
    void offer(const Game& game);

    // Drops a choice that has another start, or is not for that seat.
    void fit(const std::string& start, Seat person);

    [[nodiscard]] RowModel* lines() { return &m_rows; }
    [[nodiscard]] const std::optional<RepertoireLine>& chosen() const { return m_chosen; }
    [[nodiscard]] QString title() const;

    // A row, or -1 for none. The side must have been set to the line's.
    Q_INVOKABLE void choose(int row);

signals:
    void changed();

private:
    void list();

    Services& m_services;
    RowModel m_rows;
    std::string m_start;
    std::vector<RepertoireLine> m_all;
    std::vector<std::size_t> m_listed; // For each row, its index in m_all.
    std::optional<RepertoireLine> m_chosen;
    Recipient m_fetching;
};

} // namespace kansosen::gui
