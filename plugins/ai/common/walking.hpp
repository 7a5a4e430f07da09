// Walks through a game that may be faulty, without looping for ever or reading past a move list.
#pragma once

#include "common/budget.hpp"

namespace kansosen::ai {

// Whether the game has an evaluation, or is a puzzle and so needs none.
inline bool suits_lookahead(const ks_game& game) {
    return (game.flags & KS_GAME_PUZZLE) != 0 ||
           find_extension<ks_evaluate_extension>(game, KS_EXTENSION_EVALUATE) != nullptr;
}

// For a position that is not over, `ply` moves after the one where the search began.
inline void list_moves(const Position& position, std::size_t ply, MoveBuffer& moves) {
    position.legal_moves(moves);
    if (moves.empty()) [[unlikely]] {
        throw GameFault(position.game(), "has no legal move in a game that is not over");
    }
    if (ply >= KS_MAX_PLIES) [[unlikely]] {
        throw GameFault(position.game(), "did not end within 4096 moves");
    }
}

// Plays random moves until the game is over or the meter is spent, and returns how many.
inline std::size_t play_out(Position& position, MoveBuffer& moves, Random& random, Meter& meter) {
    std::size_t plies = 0;
    for (; !position.is_over() && !meter.is_spent(); ++plies) {
        list_moves(position, plies, moves);
        position.play(moves[random.below(moves.size())]);
        meter.step();
    }
    return plies;
}

} // namespace kansosen::ai
