#include "gui/play/position_display.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/board/opening.hpp"
#include "core/record/wording.hpp"
#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

Seat viewerOf(const Match& match) {
    return std::max(match.own_seat(), 0);
}

} // namespace

PositionDisplay::PositionDisplay(const Registry& plugins, QObject* parent)
    : QObject(parent), m_plugins(plugins), m_board(this),
      m_moves({"ply", "number", "seat", "move", "grade", "isVariation"}, this) {}

void PositionDisplay::show(const Match& match, const LineOfPlay& line, std::size_t ply) {
    m_board.show(line.up_to(ply), viewerOf(match));
    m_opening = qt(opening_of(line, ply).value_or(Opening()).name);
    showPlayers(match);
}

void PositionDisplay::listMoves(const LineOfPlay& line, const std::vector<Grade>& grades,
                                std::size_t branch) {
    constexpr std::size_t longestSquare = 3; // Bytes, as in "k10".
    QList<RowModel::Row> rows;
    m_movesAreBrief = true;
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const PlayedMove& played = line.moves()[ply];
        const std::string name = line.name_at(ply);
        const bool isSquare = name == played.text && name.size() <= longestSquare;
        const bool isNewTurn = ply == 0 || line.moves()[ply - 1].seat != played.seat;
        m_movesAreBrief = m_movesAreBrief && isNewTurn && (isSquare || played.is_pass);
        rows.append(
            {rows.size() + 1, played.is_forced_pass() ? 0 : static_cast<int>(line.number_at(ply)),
             played.seat, played.is_pass ? tr("pass") : qt(name),
             static_cast<int>(ply < grades.size() ? grades[ply] : Grade::best), ply >= branch});
    }
    m_moves.setRows(rows);
    emit movesListed();
}

void PositionDisplay::showPlayers(const Match& match) {
    m_near = statusOf(match, viewerOf(match));
    m_far = statusOf(match, other(viewerOf(match)));
    emit changed();
}

void PositionDisplay::showHint(const LiveMatch& live) {
    const Match& match = live.match();
    const Advisor& advisor = live.advisor();
    const MoveValues& values = advisor.values();
    const HintStep step =
        values.empty() || !advisor.error().empty() ? HintStep::none : live.hint_step();
    m_advice = advisor.is_thinking() ? tr("Looking at the position…") : qt(advisor.error());
    m_adviceLine.clear();
    m_adviceReason.clear();
    m_adviceBasis.clear();
    m_board.showValues(step == HintStep::answer ? values : MoveValues());
    if (step == HintStep::nudge) {
        m_advice = qt(nudge_for(match.position(), values, viewerOf(match), board()->isTurned()));
    } else if (step == HintStep::candidates) {
        m_board.showCandidates(candidates_in(match.position(), values));
        m_advice = tr("The best move is among those marked");
    } else if (step == HintStep::answer) {
        m_advice =
            qt(describe_advice(match.game(), match.position(), values.front(), match.own_seat()));
        m_adviceLine = values.front().line.size() > 1
                           ? qt(describe_line_in_words(match.position(), values.front().line, 44))
                           : QString();
        // A reason that changed with each running estimate could not be read.
        if (!advisor.is_thinking()) {
            m_adviceReason = qt(reason_for_hint(match.position(), values));
        }
    }
    if (step != HintStep::none) {
        m_adviceIsProved = values.front().proof != KS_PROOF_ESTIMATE;
        const QString estimate = advisor.is_thinking() ? tr("Estimating…") : tr("Estimate");
        m_adviceBasis = m_adviceIsProved ? tr("Proved") : estimate;
    }
    emit adviceChanged();
}

QString PositionDisplay::gameId() const {
    return shown() ? qt(shown()->game().id()) : QString();
}

QString PositionDisplay::gameName() const {
    return shown() ? qt(shown()->game().name()) : QString();
}

QString PositionDisplay::rules() const {
    if (!shown()) {
        return {};
    }
    const Game& game = shown()->game();
    return qt(game.rules().empty() ? game.summary() : game.rules());
}

QStringList PositionDisplay::seatNames() const {
    if (!shown()) {
        return {QString(), QString()};
    }
    return {qt(shown()->game().seat_name(0)), qt(shown()->game().seat_name(1))};
}

SeatStatus PositionDisplay::statusOf(const Match& match, Seat seat) const {
    const LineOfPlay& line = shown().value();
    const bool hasEnded = match.is_over() && line.move_texts() == match.record().moves;
    SeatStatus status;
    status.seat = seat;
    status.name = qt(describe_player(m_plugins, match.game(), match.record(), seat));
    status.isAi = match.player(seat).ai.has_value();
    status.toMove = !hasEnded && line.current().to_move() == seat;
    status.hasScore = match.game().has_scores();
    status.score = static_cast<double>(line.current().scores().at(seat));

    const QString seatName = qt(match.game().seat_name(seat));
    status.detail = status.name != seatName ? seatName : QString();
    if (hasEnded && match.record().ending->winner == seat) {
        status.detail = tr("Winner");
    } else if (status.toMove) {
        status.detail = seat == match.own_seat() ? tr("Your turn") : tr("To move");
    } else if (line.length() > 0 && line.moves().back().seat == seat) {
        status.detail = line.moves().back().is_pass
                            ? tr("Passed")
                            : tr("Played %1").arg(qt(line.name_at(line.length() - 1)));
    }
    return status;
}

} // namespace kansosen::gui
