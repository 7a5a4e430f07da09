#include "search/stability.hpp"

#include <memory>

namespace kansosen::othello {
namespace {

// Either side may come to play any empty square of an edge, by a capture on another line. So a disc
// is stable if it is after each such move, and fuller edges are settled first.
std::unique_ptr<EdgeStability> make_edge_stability() {
    auto table = std::make_unique<EdgeStability>();
    for (Bitboard taken = 256; taken-- > 0;) {
        for (Bitboard own = taken; own != 0; own = (own - 1) & taken) {
            const Board edge{own, taken ^ own};
            Bitboard stable = own;
            for (Bitboard left = row_1 & ~taken; left != 0;) {
                const int square = pop_square(left);
                const Board ours = edge.after(square);
                const Board theirs = edge.after_pass().after(square);
                stable &=
                    (*table)[ours.opponent][ours.mover] & (*table)[theirs.mover][theirs.opponent];
            }
            (*table)[edge.mover][edge.opponent] = static_cast<std::uint8_t>(stable);
        }
    }
    return table;
}

} // namespace

const EdgeStability& edge_stability() {
    static const EdgeStability* const table = make_edge_stability().release();
    return *table;
}

} // namespace kansosen::othello
