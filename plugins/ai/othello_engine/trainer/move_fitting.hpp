// Fits the weights that order moves near the end.
#pragma once

#include "trainer/proofs.hpp"

namespace kansosen::othello {

// Shuffles the nodes.
MoveWeights fit_move_weights(std::vector<ProofNode>& nodes);

// The mean of the nodes that are searched at each, with its moves in the order of these weights.
double mean_proof_size(const MoveWeights& weights, const std::vector<ProofNode>& nodes);

} // namespace kansosen::othello
