#include "evaluation/network.hpp"

#include "../../common/embedded_file.hpp"

KANSOSEN_EMBED_FILE(kansosen_weights, KANSOSEN_WEIGHTS)
KANSOSEN_EMBED_FILE(kansosen_move_weights, KANSOSEN_MOVE_WEIGHTS)

namespace kansosen::othello {

const Network& built_in_network() {
    // Never destroyed, so that a search which is still running at exit can go on reading it.
    static const Network* const network = [] {
        std::unique_ptr<Network> read = Network::read({kansosen_weights, kansosen_weights_end});
        read->move_weights.read({kansosen_move_weights, kansosen_move_weights_end});
        return read.release();
    }();
    return *network;
}

} // namespace kansosen::othello
