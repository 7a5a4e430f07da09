#include "simd/shared.hpp"

#ifdef __aarch64__
#include "search/tree_search.hpp"

#include <arm_acle.h>
#include <arm_neon.h>

namespace kansosen::othello {
namespace {

// The second lane holds the board turned half round, where falling rays rise.
struct Neon {
    static uint64x2_t both_ways(Bitboard squares) {
        return vcombine_u64(vcreate_u64(squares), vcreate_u64(__rbitll(squares)));
    }

    static Bitboard join(uint64x2_t lanes) {
        return vgetq_lane_u64(lanes, 0) | __rbitll(vgetq_lane_u64(lanes, 1));
    }

    template <int Step> static uint64x2_t beyond_runs(uint64x2_t own, uint64x2_t discs) {
        const uint64x2_t pairs = discs & (discs << Step);
        uint64x2_t run = discs & (own << Step);
        run |= discs & (run << Step);
        run |= pairs & (run << 2 * Step);
        run |= pairs & (run << 2 * Step);
        return run << Step;
    }

    static Bitboard moves(const Board& board) {
        const uint64x2_t own = both_ways(board.mover);
        const uint64x2_t discs = both_ways(board.opponent);
        const uint64x2_t inner = discs & ~(column_a | column_h);
        return board.empty() & join(beyond_runs<1>(own, inner) | beyond_runs<7>(own, inner) |
                                    beyond_runs<8>(own, discs) | beyond_runs<9>(own, inner));
    }

    static Bitboard flips(const Board& board, int square) {
        const uint64x2_t own = both_ways(board.mover);
        const uint64x2_t discs = both_ways(board.opponent);
        uint64x2_t flipped = vdupq_n_u64(0);
        for (int line = 0; line < 4; ++line) {
            const uint64x2_t ray =
                vcombine_u64(vcreate_u64(detail::rays[square].rising[line]),
                             vcreate_u64(detail::rays[square_count - 1 - square].rising[line]));
            const uint64x2_t stops = ray & ~discs;
            const uint64x2_t to_stop = (stops ^ (stops - 1)) & ray;
            flipped |= to_stop & vtstq_u64(to_stop, own);
        }
        return join(flipped & discs);
    }

    static int32x4_t plus_products(int32x4_t sums, int16x8_t inputs, const std::int16_t* weights) {
        const int16x8_t factors = vld1q_s16(weights);
        return vmlal_high_s16(vmlal_s16(sums, vget_low_s16(inputs), vget_low_s16(factors)), inputs,
                              factors);
    }

    static int run_head(const Head& head, const Sums& sums) {
        int32x4_t total = vdupq_n_s32(0);
        std::array<std::int16_t, product_count> products;
        for (int lane = 0; lane < product_count; lane += 8) {
            const int16x8_t values = vld1q_s16(&sums.lanes[lane]);
            const int16x8_t gates = vld1q_s16(&sums.lanes[product_count + lane]);
            const int16x8_t kept =
                vminq_s16(vmaxq_s16(gates, vdupq_n_s16(0)), vdupq_n_s16(widest_gate));
            const int16x8_t product =
                vqrdmulhq_s16(vaddq_s16(values, values), vshlq_n_s16(kept, 14 - sum_shift));
            vst1q_s16(&products[lane], product);
            total = plus_products(total, values, &head.direct[lane]);
            total = plus_products(total, gates, &head.direct[product_count + lane]);
            total = plus_products(total, product, &head.direct_products[lane]);
        }
        // As in the weights, each unit has two lanes, one for each product of a pair.
        int32x4_t halves[hidden_count / 2]{};
        for (int pair = 0; pair < product_count / 2; ++pair) {
            std::int32_t both = 0;
            std::memcpy(&both, &products[2 * pair], sizeof(both));
            const int16x8_t inputs = vreinterpretq_s16_s32(vdupq_n_s32(both));
#pragma GCC unroll 4
            for (int i = 0; i < hidden_count / 2; i += 2) {
                const int16x8_t weights = vld1q_s16(&head.hidden[pair][4 * i]);
                halves[i] = vmlal_s16(halves[i], vget_low_s16(inputs), vget_low_s16(weights));
                halves[i + 1] = vmlal_high_s16(halves[i + 1], inputs, weights);
            }
        }
#pragma GCC unroll 4
        for (int unit = 0; unit < hidden_count; unit += 4) {
            const int32x4_t units = vld1q_s32(&head.hidden_bias[unit]) +
                                    vpaddq_s32(halves[unit / 2], halves[unit / 2 + 1]);
            total = vmlaq_s32(total, vmaxq_s32(units, vdupq_n_s32(0)) >> hidden_weight_shift,
                              vld1q_s32(&head.output[unit]));
        }
        return vaddvq_s32(total);
    }
};

} // namespace

std::unique_ptr<SearchThread> make_neon_thread(SharedSearch& shared, int index) {
    return std::make_unique<TreeSearch<Neon>>(shared, index);
}

} // namespace kansosen::othello
#endif
