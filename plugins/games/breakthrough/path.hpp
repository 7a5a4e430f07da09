// The start of a line of play, as the reasons for a mistake look at it.
#pragma once

#include "tactics.hpp"

namespace kansosen::breakthrough {

// Further on, a line says more about the analyst's taste than about the move.
inline constexpr std::size_t horizon = 8;

// In even plies the first mover is to move.
struct Path {
    Path(const Board& start, const std::vector<Move>& line) : boards{start} {
        for (std::size_t ply = 0; ply < std::min(line.size(), horizon); ++ply) {
            add(line[ply]);
        }
    }

    void add(Move move) {
        moves.push_back(move);
        Board next = boards.back();
        next.play(move);
        boards.push_back(next);
    }

    [[nodiscard]] Seat mover() const { return boards[0].turn; }
    [[nodiscard]] Bitboard target(std::size_t ply) const { return bit(destination_of(moves[ply])); }

    [[nodiscard]] bool captures(std::size_t ply) const {
        return (boards[ply].pieces[other(boards[ply].turn)] & target(ply)) != 0;
    }

    [[nodiscard]] std::vector<Move> through(std::size_t ply) const {
        return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(ply) + 1};
    }

    // The first mover's lead in pieces after that ply, once the exchanges are over.
    [[nodiscard]] int settled_lead(std::size_t ply) const {
        const Board& board = boards[ply + 1];
        const int lead = std::popcount(board.pieces[board.turn]) -
                         std::popcount(board.pieces[other(board.turn)]) +
                         (winning_capture(board) ? 1 : 0);
        return board.turn == mover() ? lead : -lead;
    }

    std::vector<Move> moves;
    std::vector<Board> boards;
};

} // namespace kansosen::breakthrough
