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

    static int run_head(const Head& head, const Sums& sums) {
        int32x4_t total = vdupq_n_s32(0);
        for (int lane = 0; lane < lane_count; lane += 4) {
            total = vmlal_s16(total, vld1_s16(&sums.lanes[lane]), vld1_s16(&head.direct[lane]));
        }
        for (int unit = 0; unit < hidden_count; unit += 4) {
            int32x4_t units = vld1q_s32(&head.hidden_bias[unit]);
            for (int pair = 0; pair < lane_count / 2; ++pair) {
                const int16x4x2_t weights = vld2_s16(&head.hidden[pair][2 * unit]);
                for (int i = 0; i < 2; ++i) {
                    units = vmlal_n_s16(units, weights.val[i],
                                        std::max<std::int16_t>(sums.lanes[2 * pair + i], 0));
                }
            }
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
