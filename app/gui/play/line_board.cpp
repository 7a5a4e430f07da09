#include "gui/play/line_board.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/record/variations.hpp"
#include "gui/common/qt_text.hpp"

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

} // namespace

void LineBoard::show(LineOfPlay line, Seat viewer) {
    m_model.show(line.game(), line.current(), viewer, stepTo(line));
    m_model.setLastMove(lastTaps(line));
    m_shown = std::move(line);
}

void LineBoard::showValues(const MoveValues& values, std::optional<Move> played) {
    std::vector<MoveHint> hints;
    hints.reserve(values.size());
    for (const MoveValue& value : values) {
        hints.push_back(
            {value.move, qt(value_label(value)), hints.empty(), value.proof != KS_PROOF_ESTIMATE});
        if (value.move == played) {
            const Grade grade = judge(values, value.move).grade;
            hints.back().mark = grade >= Grade::inaccuracy ? MoveHint::Mistaken : MoveHint::Played;
            hints.back().best = grade <= Grade::best;
            hints.front().best = hints.size() == 1 || !hints.back().best;
        }
    }
    m_model.setHints(std::move(hints));
}

void LineBoard::showCandidates(const std::vector<Move>& moves) {
    std::vector<MoveHint> hints;
    hints.reserve(moves.size());
    for (const Move move : moves) {
        hints.push_back({move, {}, false, false, MoveHint::Candidate});
    }
    m_model.setHints(std::move(hints));
}

std::optional<BoardStep> LineBoard::stepTo(const LineOfPlay& next) const {
    if (!m_shown) {
        return std::nullopt;
    }
    const bool backwards = next.length() < m_shown->length();
    const LineOfPlay& longer = backwards ? *m_shown : next;
    const LineOfPlay& shorter = backwards ? next : *m_shown;
    if (longer.length() != shorter.length() + 1 ||
        common_length(longer, shorter) != shorter.length()) {
        return BoardStep{.backwards = backwards};
    }
    return BoardStep{shorter.current().taps(longer.moves().back().move), backwards};
}

} // namespace kansosen::gui
