// A reason as something to check. The checks know a game only by its moves and its positions'
// texts.
#pragma once

#include "core/analysis/reasons.hpp"

namespace kansosen::test {

struct Claim {
    const Position& start;
    const Verdict& verdict;
    const Reason& reason;

    // After so many moves of the line, or all that it has.
    [[nodiscard]] Position after(const std::vector<Move>& line, std::size_t moves) const {
        Position position = start;
        for (std::size_t ply = 0; ply < std::min(moves, line.size()); ++ply) {
            position.play(line[ply]);
        }
        return position;
    }

    [[nodiscard]] bool is(std::string_view code) const { return reason.code == code; }
    [[nodiscard]] Seat mover() const { return start.to_move(); }
    [[nodiscard]] std::size_t plies() const { return reason.line.size(); }
    [[nodiscard]] Position end() const { return after(reason.line, plies()); }
    [[nodiscard]] Position before_last() const { return after(reason.line, plies() - 1); }
    [[nodiscard]] std::string last() const { return before_last().move_text(reason.line.back()); }
    [[nodiscard]] bool last_is_movers() const { return before_last().to_move() == mover(); }
    [[nodiscard]] bool is_played() const { return reason.line.front() == verdict.played.move; }

    // The analyst's line for whichever of the two moves the reason's line does not start with.
    [[nodiscard]] const std::vector<Move>& rival_line() const {
        return is_played() ? verdict.best.line : verdict.played.line;
    }
    [[nodiscard]] Position rival(std::size_t moves) const { return after(rival_line(), moves); }

    // Reasons about what was missed show the best move, and all others the played one.
    [[nodiscard]] bool shows_best() const { return reason.line.front() == verdict.best.move; }

    [[nodiscard]] const std::string& word(std::size_t index) const {
        return reason.arguments.at(index);
    }
    [[nodiscard]] int number(std::size_t index) const { return std::stoi(word(index)); }
};

template <class Test> bool any_move(const Position& position, Test test) {
    return std::ranges::any_of(position.legal_moves(),
                               [&](Move move) { return test(position.after(move)); });
}

// Whether the seat can force an outright win with so many more moves of its own.
bool forces_win(const Position& position, Seat seat, int moves);

bool holds(const Claim& claim);

// Each is false for a code that is not its game's own.
bool holds_in_breakthrough(const Claim& claim);
bool holds_in_connect_four(const Claim& claim);
bool holds_in_kalah(const Claim& claim);
bool holds_in_othello(const Claim& claim);
bool holds_in_tictactoe(const Claim& claim);

} // namespace kansosen::test
