#include "core/learn/win_puzzle.hpp"

#include "core/analysis/short_wins.hpp"

namespace kansosen {

std::vector<Move> WinPuzzle::answers_at(const LineOfPlay& played,
                                        const MoveValues& values_there) const {
    if (move_limit != 0 && played.length() == lead_up.length()) {
        return moves_in_time;
    }
    std::vector<Move> moves;
    for (const MoveValue& value : values_there) {
        if (is_in_time(played, value.move).value_or(is_proved_win(value))) {
            moves.push_back(value.move);
        }
    }
    return moves;
}

std::optional<bool> WinPuzzle::is_in_time(const LineOfPlay& played, Move move) const {
    if (move_limit == 0) {
        return std::nullopt;
    }
    const Seat solver = position().to_move();
    const auto used = std::ranges::count(std::span(played.moves()).subspan(lead_up.length()),
                                         solver, &PlayedMove::seat);
    return wins_within(played.current(), {move}, solver, move_limit - static_cast<int>(used));
}

std::optional<WinPuzzle> puzzle_with_limit(const LineOfPlay& lead_up, const MoveValues& values) {
    constexpr int longest_limit = 3;
    const MoveValue& best = values.at(0);
    if (!is_proved_win(best) || best.line.empty()) {
        return std::nullopt;
    }
    const Position& position = lead_up.current();
    const std::optional<ShortWin> win =
        find_short_win(position, best.line, position.to_move(), longest_limit);
    if (!win || win->moves < 2) {
        return std::nullopt;
    }
    // The levels cannot measure it, since they are content with a slower win.
    WinPuzzle puzzle{.lead_up = lead_up,
                     .values = values,
                     .line = win->line,
                     .difficulty = win->moves,
                     .move_limit = win->moves};
    for (const MoveValue& value : values) {
        const std::optional<bool> is_in_time = puzzle.is_in_time(lead_up, value.move);
        if (!is_in_time) {
            return std::nullopt;
        }
        if (*is_in_time) {
            puzzle.moves_in_time.push_back(value.move);
        }
    }
    return puzzle;
}

} // namespace kansosen
