#pragma once

#include "core/play/live_match.hpp"
#include "gui/common/row_model.hpp"
#include "gui/play/line_board.hpp"
#include "gui/play/seat_status.hpp"

namespace kansosen::gui {

// One moment of a match as play and review both show it: board, players, moves and advice.
class PositionDisplay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Controllers own their displays")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    // ply (after it), number (0 for a forced pass), seat, move, grade (a Grade), isVariation
    Q_PROPERTY(kansosen::gui::RowModel* moves READ moves CONSTANT)
    // Whether each move is just a square, and the sides have taken turns.
    Q_PROPERTY(bool movesAreBrief MEMBER m_movesAreBrief NOTIFY movesListed)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString gameName READ gameName NOTIFY changed)
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    // The last name that the moves up to the position shown have reached. Empty if none.
    Q_PROPERTY(QString opening MEMBER m_opening NOTIFY changed)
    Q_PROPERTY(QStringList seatNames READ seatNames NOTIFY changed)
    Q_PROPERTY(int ply READ ply NOTIFY changed)
    Q_PROPERTY(kansosen::gui::SeatStatus nearSeat READ nearSeat NOTIFY changed)
    Q_PROPERTY(kansosen::gui::SeatStatus farSeat READ farSeat NOTIFY changed)
    Q_PROPERTY(QString advice READ advice NOTIFY adviceChanged)
    Q_PROPERTY(QString adviceLine MEMBER m_adviceLine NOTIFY adviceChanged)
    Q_PROPERTY(QString adviceReason MEMBER m_adviceReason NOTIFY adviceChanged)
    Q_PROPERTY(QString adviceBasis READ adviceBasis NOTIFY adviceChanged)
    Q_PROPERTY(bool adviceIsProved READ adviceIsProved NOTIFY adviceChanged)

public:
    enum MoveGrade { Inaccuracy = static_cast<int>(Grade::inaccuracy), Mistake, Blunder };
    Q_ENUM(MoveGrade)

    PositionDisplay(const Registry& plugins, QObject* parent);

    // Animates from what was shown of the same match. `line` is the match's or a variation of it.
    // May throw GameFault.
    void show(const Match& match, const LineOfPlay& line, std::size_t ply);
    void showPlayers(const Match& match);
    void showHint(const LiveMatch& live);
    void showValues(const MoveValues& values, std::optional<Move> played) {
        m_board.showValues(values, played);
    }

    // There may be fewer grades than moves. The moves after `branch` are not the game's.
    void listMoves(const LineOfPlay& line, const std::vector<Grade>& grades, std::size_t branch);

    // The next show() is of another match.
    void forget() { m_board.forget(); }

    [[nodiscard]] BoardModel* board() { return m_board.model(); }
    [[nodiscard]] LineBoard& lineBoard() { return m_board; }
    [[nodiscard]] RowModel* moves() { return &m_moves; }
    [[nodiscard]] QString gameId() const;
    [[nodiscard]] QString gameName() const;
    [[nodiscard]] QString rules() const;
    [[nodiscard]] QStringList seatNames() const;
    [[nodiscard]] int ply() const { return shown() ? static_cast<int>(shown()->length()) : 0; }
    [[nodiscard]] SeatStatus nearSeat() const { return m_near; }
    [[nodiscard]] SeatStatus farSeat() const { return m_far; }
    [[nodiscard]] QString advice() const { return m_advice; }
    [[nodiscard]] QString adviceBasis() const { return m_adviceBasis; }
    [[nodiscard]] bool adviceIsProved() const { return m_adviceIsProved; }

signals:
    void changed();
    void movesListed();
    void adviceChanged();

private:
    [[nodiscard]] const std::optional<LineOfPlay>& shown() const { return m_board.shown(); }
    [[nodiscard]] SeatStatus statusOf(const Match& match, Seat seat) const;

    const Registry& m_plugins;
    LineBoard m_board;
    RowModel m_moves;
    SeatStatus m_near;
    SeatStatus m_far;
    QString m_opening;
    QString m_advice;
    QString m_adviceLine;
    QString m_adviceReason;
    QString m_adviceBasis;
    bool m_adviceIsProved = false;
    bool m_movesAreBrief = true;
};

} // namespace kansosen::gui
