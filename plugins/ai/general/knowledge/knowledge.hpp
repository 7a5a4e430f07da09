// What a search is told about a game.
#pragma once

#include "general/knowledge/evaluator.hpp"

namespace kansosen::general {

enum class Method {
    sampling, // Tree search with playouts.
    lookahead // Alpha-beta with an evaluation.
};

struct Knowledge {
    Method method = Method::sampling;
    double length = 1;          // Of a random game, in plies.
    double branching = 1;       // Legal moves, on average.
    double persistence = 1;     // The share of a seat's moves that it still has on its next turn.
    bool ends_suddenly = false; // Whether games are won outright.

    // For lookahead only.
    Evaluator evaluator{};
    Score swing = 1; // How much a few moves usually change the evaluation.
    // The log odds between random players, over those that the evaluator gives.
    double casualness = 1;
};

} // namespace kansosen::general
