// Games of the engine against itself, as labelled positions.
#pragma once

#include "evaluation/network.hpp"
#include "trainer/samples.hpp"

namespace kansosen::othello {

struct SelfPlay {
    int games = 1000;
    int depth = 4;
    int solve_from = 14; // Empty squares.
    // A label mixes the position's own search with the next position's label, which gets this share
    // (the lambda of TD learning). More has less bias from the evaluation, and more noise from
    // play.
    double foresight = 0.8;
    std::uint64_t seed = 1;
};

std::vector<Sample> play_games(const Network& network, const SelfPlay& plan);

} // namespace kansosen::othello
