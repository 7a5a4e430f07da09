// Nodes of endgame proofs, with what each of their moves would cost.
#pragma once

#include "evaluation/network.hpp"
#include "trainer/samples.hpp"

namespace kansosen::othello {

struct TriedMove {
    std::uint8_t square;
    bool passes;
    float nodes; // That it took to find out.
};

// At least one move passes the threshold, and there is a choice.
struct ProofNode {
    Board board;
    std::vector<TriedMove> moves;
};

// Follows the proofs of close positions among the samples. `count` nodes with 8 empty squares are
// tried, and fewer with each further square, up to 14.
std::vector<ProofNode> sample_proofs(const Network& network, const std::vector<Sample>& samples,
                                     int count);

} // namespace kansosen::othello
