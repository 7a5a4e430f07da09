#include "evaluation/network.hpp"

#include "../../common/embedded_file.hpp"

KANSOSEN_EMBED_FILE(kansosen_weights, KANSOSEN_WEIGHTS)

namespace kansosen::othello {

const Network& built_in_network() {
    // Never destroyed, so that a search which is still running at exit can go on reading it.
    static const Network* const network =
        Network::read({kansosen_weights, kansosen_weights_end}).release();
    return *network;
}

} // namespace kansosen::othello
