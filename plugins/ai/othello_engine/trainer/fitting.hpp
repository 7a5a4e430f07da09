// Fits a model to labelled positions.
#pragma once

#include "trainer/model.hpp"
#include "trainer/samples.hpp"

namespace kansosen::othello {

struct Fitting {
    int epochs = 2;
    // Both rates fall to nothing over the run.
    double row_rate = 0.6;
    double head_rate = 0.002;
    // The pull of each row towards zero, which keeps rare patterns from learning their few games
    // by heart.
    double prior = 1;
    std::uint64_t seed = 1;
};

// Shuffles the samples.
void fit(Model& model, std::vector<Sample>& samples, const Fitting& plan);

} // namespace kansosen::othello
