// An AI for Clobber that looks one move ahead. kansosen/sdk/strategy.hpp lists an AI's parts.
#pragma once

#include "clobber.hpp"

namespace clobber {

struct Greedy {
    static StrategyInfo info() {
        return {.id = "clobber-greedy",
                .name = "Greedy",
                .summary = "Keeps its own stones in play and strands yours.",
                .rank = 10,
                .games = {{.id = "clobber", .rules_version = 1}}};
    }

    static void search(const Position& position, const Request& request, SearchHost& host) {
        // A position's text is how an AI for one game gets that game's own type.
        const Clobber board = Clobber::parse(position.text());
        const auto value_for_opponent = [&](Move move) {
            Clobber next = board;
            next.play(move);
            return next.to_move() == nobody ? -KS_MAX_EVALUATION : next.evaluate();
        };
        std::vector<Move> moves = request.moves;
        Random(request.seed).shuffle(moves); // Breaks ties.
        host.choose(*std::min_element(moves.begin(), moves.end(), [&](Move left, Move right) {
            return value_for_opponent(left) < value_for_opponent(right);
        }));
    }
};

} // namespace clobber
