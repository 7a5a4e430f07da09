// The start of a line of play, as the reasons for a mistake look at it.
#pragma once

#include "rules/diagram.hpp"

#include <kansosen/sdk/game.hpp>

namespace kansosen::othello {

// Further on, a line says more about the analyst's taste than about the move.
inline constexpr std::size_t horizon = 10;

// In even plies the first mover is to move.
struct Path {
    Path(const Board& start, const std::vector<Move>& line) : boards{start} {
        for (std::size_t ply = 0; ply < std::min(line.size(), horizon); ++ply) {
            moves.push_back(line[ply]);
            boards.push_back(is_pass(ply) ? boards.back().after_pass()
                                          : boards.back().after(line[ply]));
        }
    }

    [[nodiscard]] bool is_pass(std::size_t ply) const { return moves[ply] == square_count; }
    [[nodiscard]] Bitboard square(std::size_t ply) const {
        return is_pass(ply) ? 0 : bit(moves[ply]);
    }
    [[nodiscard]] std::string name(std::size_t ply) const { return square_text(moves[ply]); }

    [[nodiscard]] std::vector<Move> through(std::size_t ply) const {
        return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(ply) + 1};
    }

    // The first of every other ply from `ply` on that passes the test.
    template <class Test>
    [[nodiscard]] std::optional<std::size_t> find(std::size_t ply, Test test) const {
        for (; ply < moves.size(); ply += 2) {
            if (test(ply)) {
                return ply;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Bitboard squares_from(std::size_t ply) const {
        return ply < moves.size() ? square(ply) | squares_from(ply + 2) : 0;
    }

    std::vector<Move> moves;
    std::vector<Board> boards;
};

} // namespace kansosen::othello
