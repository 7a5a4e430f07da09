// The kernels for any processor, which the others must agree with.
#include "simd/shared.hpp"

#include "search/tree_search.hpp"

namespace kansosen::othello {
namespace {

struct Portable {
    static Bitboard moves(const Board& board) { return board.moves(); }
    static Bitboard flips(const Board& board, int square) { return board.flips(square); }

    static int run_head(const Head& head, const Sums& sums) {
        int total = 0;
        std::array<std::int32_t, hidden_count> units = head.hidden_bias;
        for (int pair = 0; pair < lane_count / 2; ++pair) {
            const auto first = std::max<std::int16_t>(sums.lanes[2 * pair], 0);
            const auto second = std::max<std::int16_t>(sums.lanes[2 * pair + 1], 0);
            for (int unit = 0; unit < hidden_count; ++unit) {
                units[unit] +=
                    first * head.hidden[pair][2 * unit] + second * head.hidden[pair][2 * unit + 1];
            }
        }
        for (int lane = 0; lane < lane_count; ++lane) {
            total += sums.lanes[lane] * head.direct[lane];
        }
        for (int unit = 0; unit < hidden_count; ++unit) {
            total += (std::max(units[unit], 0) >> hidden_weight_shift) * head.output[unit];
        }
        return total;
    }
};

} // namespace

std::unique_ptr<SearchThread> make_portable_thread(SharedSearch& shared, int index) {
    return std::make_unique<TreeSearch<Portable>>(shared, index);
}

} // namespace kansosen::othello
