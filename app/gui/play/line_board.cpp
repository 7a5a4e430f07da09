#include "gui/play/line_board.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/board/tap_roles.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/record/variations.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// Of the last move that was made on the board.
std::vector<Tap> lastTaps(const LineOfPlay& line) {
    for (std::size_t ply = line.length(); ply-- > 0;) {
        if (std::vector<Tap> taps = read_taps(line.at(ply), line.moves()[ply].move);
            final_place_of(taps) != KS_NO_TARGET) {
            return taps;
        }
    }
    return {};
}

// Values on a few free squares or columns hide nothing. Otherwise they would cover the pieces, so
// only the best moves and the one that was played get theirs.
MoveValues valuesWorthShowing(const Position& position, const GradedMoves& moves,
                              std::optional<Move> played) {
    constexpr std::size_t mostOnFreeSquares = 20;
    constexpr std::size_t mostBest = 4;
    const MoveValues& all = moves.values();
    const auto isOneTap = [&](const MoveValue& value) {
        return route_of(read_taps(position, value.move)).empty();
    };
    if (all.size() <= mostOnFreeSquares && std::ranges::all_of(all, isOneTap)) {
        return all;
    }
    // Where nothing matters, one move is example enough.
    const bool areAllAlike = moves.judge(all.back().move).grade <= Grade::best;
    const std::size_t room = areAllAlike ? std::size_t{played ? 0U : 1U} : mostBest;
    MoveValues shown;
    for (const MoveValue& value : all) {
        if (value.move == played ||
            (shown.size() < room && moves.judge(value.move).grade <= Grade::best)) {
            shown.push_back(value);
        }
    }
    return shown;
}

} // namespace

void LineBoard::show(LineOfPlay line, Seat viewer) {
    m_model.show(line.game(), line.current(), viewer, stepTo(line), numbersFor(line, viewer));
    m_model.setLastMove(lastTaps(line));
    m_shown = std::move(line);
}

void LineBoard::forget() {
    m_shown.reset();
    m_canBeNumbered.reset();
    m_model.setTurning({});
}

void LineBoard::setNumbered(bool numbered) {
    if (std::exchange(m_isNumbered, numbered) != numbered && m_shown) {
        m_model.setNumbers(numbersFor(*m_shown, m_model.scene()->drawn.viewer));
    }
}

bool LineBoard::canBeNumbered(const LineOfPlay& line) {
    if (!m_canBeNumbered) {
        m_canBeNumbered = places_lasting_pieces(line.start());
    }
    return *m_canBeNumbered;
}

Placements LineBoard::numbersFor(const LineOfPlay& line, Seat viewer) {
    return m_isNumbered && canBeNumbered(line) ? placements_in(line, viewer) : Placements();
}

void LineBoard::showValues(const MoveValues& values, std::optional<Move> played) {
    std::vector<MoveHint> hints;
    if (!values.empty()) {
        const Position& position = m_shown.value().current();
        const GradedMoves moves(position, values);
        const MoveValues major = valuesWorthShowing(position, moves, played);
        for (const MoveValue& value : describes_taps(position.game()) ? moves.values() : major) {
            const Grade grade = moves.judge(value.move).grade;
            hints.push_back({value.move, qt(value_label(value)), grade <= Grade::best,
                             is_wholly_proved(value)});
            hints.back().isMinor = std::ranges::count(major, value.move, &MoveValue::move) == 0;
            if (value.move == played) {
                hints.back().mark =
                    grade >= Grade::inaccuracy ? MoveHint::Mistaken : MoveHint::Played;
            }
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
    return BoardStep{read_taps(shorter.current(), longer.moves().back().move), backwards};
}

} // namespace kansosen::gui
