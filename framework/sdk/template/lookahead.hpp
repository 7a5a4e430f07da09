// An AI for Clobber alone. kansosen/sdk/strategy.hpp lists an AI's parts.
#pragma once

#include "clobber.hpp"

namespace clobber {

class Lookahead {
public:
    static StrategyInfo info() {
        return {.id = "clobber-lookahead",
                .name = "Lookahead",
                .summary = "Looks three moves ahead for ways to strand your stones.",
                .rank = 10,
                .games = {{.id = "clobber", .rules_version = 1}}};
    }

    static void search(const Position& position, const Request& request, SearchHost& host) {
        // A position's text is how an AI for one game gets that game's own type.
        const Clobber board = Clobber::parse(position.text());
        std::vector<Move> moves = request.moves;
        Random(request.seed).shuffle(moves); // Breaks ties.

        int best = -won - 1;
        for (const Move move : moves) {
            if (const int value = value_of(board, move, 3, best, won); value > best) {
                best = value;
                host.choose(move); // The last choice counts.
            }
            if (host.should_stop()) {
                return;
            }
        }
    }

private:
    static constexpr int won = 1000;

    // For the side that plays `move`. Exact between `low` and `high`, and a bound beyond them.
    static int value_of(Clobber board, Move move, int depth, int low, int high) {
        board.play(move);
        if (board.to_move() == nobody) {
            return won;
        }
        if (depth == 1) {
            return -board.evaluate();
        }
        std::array<Move, 112> replies{}; // One for each pair of neighbours on the largest board.
        MoveList list(replies.data(), replies.size());
        board.legal_moves(list);
        for (int i = 0; i < list.count() && high > low; ++i) {
            high = std::min(high, -value_of(board, replies[i], depth - 1, -high, -low));
        }
        return high;
    }
};

} // namespace clobber
