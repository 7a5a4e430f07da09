#include "gui/models/position_display.hpp"

#include "core/base/language.hpp"
#include "core/match/wording.hpp"
#include "gui/models/qt_text.hpp"

namespace kansosen::gui {
namespace {

// Of the last move that was no pass.
std::vector<Target> lastTaps(const LineOfPlay& line) {
    for (std::size_t ply = line.length(); ply-- > 0;) {
        if (!line.moves()[ply].is_pass) {
            return line.at(ply).taps(line.moves()[ply].move);
        }
    }
    return {};
}

Seat viewerOf(const Match& match) {
    return std::max(match.record().lone_person(), 0);
}

} // namespace

PositionDisplay::PositionDisplay(const Registry& plugins, QObject* parent)
    : QObject(parent), m_plugins(plugins), m_board(this), m_moves({"number", "move"}, this) {}

void PositionDisplay::show(const Match& match, std::size_t ply) {
    LineOfPlay next = match.line().up_to(ply);
    m_board.show(match.game(), next.current(), viewerOf(match), stepTo(next));
    m_board.setLastMove(lastTaps(next));
    m_shown = std::move(next);

    QList<RowModel::Row> rows;
    for (const PlayedMove& played : match.line().moves()) {
        rows.append({rows.size() + 1, played.is_pass ? tr("pass") : qt(played.text)});
    }
    m_moves.setRows(rows);
    showPlayers(match);
}

void PositionDisplay::showPlayers(const Match& match) {
    m_near = statusOf(match, viewerOf(match));
    m_far = statusOf(match, other(viewerOf(match)));
    emit changed();
}

void PositionDisplay::showAdvice(const Match& match, const Advisor& advisor) {
    const std::vector<MoveValue>& values = advisor.values();
    std::vector<MoveHint> hints;
    hints.reserve(values.size());
    for (const MoveValue& value : values) {
        hints.push_back(
            {value.move, qt(value_label(value)), hints.empty(), value.proof != KS_PROOF_ESTIMATE});
    }
    m_board.setHints(std::move(hints));

    m_advice = advisor.is_thinking() ? tr("Looking for the best move…") : qt(advisor.error());
    m_adviceBasis.clear();
    m_adviceIsProved = !values.empty() && values.front().proof != KS_PROOF_ESTIMATE;
    if (!values.empty() && advisor.error().empty()) {
        m_advice = qt(describe_advice(match.game(), m_shown.value().current(), values.front(),
                                      match.record().lone_person()));
        if (m_adviceIsProved) {
            m_adviceBasis = tr("Proved");
        } else {
            m_adviceBasis = advisor.is_thinking() ? tr("Estimating…") : tr("Estimate");
        }
    }
    emit adviceChanged();
}

QString PositionDisplay::gameId() const {
    return m_shown ? qt(m_shown->game().id()) : QString();
}

QString PositionDisplay::gameName() const {
    return m_shown ? qt(m_shown->game().name()) : QString();
}

QString PositionDisplay::rules() const {
    if (!m_shown) {
        return {};
    }
    const Game& game = m_shown->game();
    return qt(game.rules().empty() ? game.summary() : game.rules());
}

QStringList PositionDisplay::seatNames() const {
    if (!m_shown) {
        return {QString(), QString()};
    }
    return {qt(m_shown->game().seat_name(0)), qt(m_shown->game().seat_name(1))};
}

std::optional<BoardStep> PositionDisplay::stepTo(const LineOfPlay& next) const {
    if (!m_shown) {
        return std::nullopt;
    }
    const bool backwards = next.length() < m_shown->length();
    const LineOfPlay& longer = backwards ? *m_shown : next;
    const LineOfPlay& shorter = backwards ? next : *m_shown;
    if (longer.length() != shorter.length() + 1) {
        return BoardStep{.backwards = backwards};
    }
    return BoardStep{shorter.current().taps(longer.moves().back().move), backwards};
}

SeatStatus PositionDisplay::statusOf(const Match& match, Seat seat) const {
    const LineOfPlay& line = m_shown.value();
    const bool hasEnded = match.is_over() && line.length() == match.line().length();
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
        status.detail = seat == match.record().lone_person() ? tr("Your turn") : tr("To move");
    } else if (line.length() > 0 && line.moves().back().seat == seat) {
        const PlayedMove& last = line.moves().back();
        const Position& before = line.at(line.length() - 1);
        status.detail = last.is_pass
                            ? tr("Passed")
                            : tr("Played %1").arg(qt(before.move_name(last.move, language())));
    }
    return status;
}

} // namespace kansosen::gui
