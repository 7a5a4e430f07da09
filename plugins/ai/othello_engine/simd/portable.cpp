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
        std::array<std::int16_t, product_count> products;
        for (int lane = 0; lane < product_count; ++lane) {
            const int gate = std::clamp<int>(sums.lanes[product_count + lane], 0, widest_gate);
            products[lane] = static_cast<std::int16_t>(
                (sums.lanes[lane] * gate + (1 << (sum_shift - 1))) >> sum_shift);
            total += products[lane] * head.direct_products[lane];
        }
        std::array<std::int32_t, hidden_count> units = head.hidden_bias;
        for (int pair = 0; pair < product_count / 2; ++pair) {
            const std::int16_t first = products[2 * pair];
            const std::int16_t second = products[2 * pair + 1];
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
