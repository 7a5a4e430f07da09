#pragma once

#include "core/match/advisor.hpp"
#include "core/match/match.hpp"
#include "gui/board/board_model.hpp"
#include "gui/models/row_model.hpp"
#include "gui/models/seat_status.hpp"

namespace kansosen::gui {

// One moment of a match as play and review both show it: board, players, moves and advice.
class PositionDisplay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Controllers own their displays")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    // number, move
    Q_PROPERTY(kansosen::gui::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QStringList seatNames READ seatNames NOTIFY changed)
    Q_PROPERTY(int ply READ ply NOTIFY changed)
    Q_PROPERTY(kansosen::gui::SeatStatus nearSeat READ nearSeat NOTIFY changed)
    Q_PROPERTY(kansosen::gui::SeatStatus farSeat READ farSeat NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY adviceChanged)
    Q_PROPERTY(QString adviceBasis READ adviceBasis NOTIFY adviceChanged)
    Q_PROPERTY(bool adviceIsProved READ adviceIsProved NOTIFY adviceChanged)

public:
    PositionDisplay(const Registry& plugins, QObject* parent);

    // Animates from what was shown of the same match. May throw GameFault.
    void show(const Match& match, std::size_t ply);
    void showPlayers(const Match& match);
    void showAdvice(const Match& match, const Advisor& advisor);

    // The next show() is of another match.
    void forget() { m_shown.reset(); }

    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] RowModel* moves() { return &m_moves; }
    [[nodiscard]] QString gameId() const;
    [[nodiscard]] QString gameName() const;
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QStringList seatNames() const;
    [[nodiscard]] int ply() const { return m_shown ? static_cast<int>(m_shown->length()) : 0; }
    [[nodiscard]] SeatStatus nearSeat() const { return m_near; }
    [[nodiscard]] SeatStatus farSeat() const { return m_far; }
    [[nodiscard]] QString advice() const { return m_advice; }
    [[nodiscard]] QString adviceBasis() const { return m_adviceBasis; }
    [[nodiscard]] bool adviceIsProved() const { return m_adviceIsProved; }

signals:
    void changed();
    void adviceChanged();

private:
    [[nodiscard]] std::optional<BoardStep> stepTo(const LineOfPlay& next) const;
    [[nodiscard]] SeatStatus statusOf(const Match& match, Seat seat) const;

    const Registry& m_plugins;
    BoardModel m_board;
    RowModel m_moves;
    std::optional<LineOfPlay> m_shown;
    SeatStatus m_near;
    SeatStatus m_far;
    QString m_advice;
    QString m_adviceBasis;
    bool m_adviceIsProved = false;
};

} // namespace kansosen::gui
