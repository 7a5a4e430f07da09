#include "simd/shared.hpp"

#ifdef __x86_64__
#include <immintrin.h>

KANSOSEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

#include "search/tree_search.hpp"
#include "simd/x86_kernels.hpp"

namespace kansosen::othello {
namespace {

struct Avx2 : X86Kernels<Avx2> {
    static Bitboard flips(const Board& board, int square) {
        const __m256i own = spread(board.mover);
        const __m256i discs = spread(board.opponent);

        // The nearest stop on a rising ray is its lowest, which subtracting 1 finds.
        const __m256i rising = load(detail::rays[square].rising.data());
        const __m256i stops_up = ~discs & rising;
        const __m256i to_stop =
            (stops_up ^ _mm256_add_epi64(stops_up, spread(~Bitboard{0}))) & rising;
        const __m256i run_up = to_stop & ~own;
        const __m256i up = ~_mm256_cmpeq_epi64(run_up, to_stop) & run_up;

        // On a falling ray it is the highest: the mover's if their discs make the larger number.
        const __m256i falling = load(detail::rays[square].falling.data());
        const __m256i step = steps();
        __m256i beyond = ~discs & falling;
        const __m256i is_closed = _mm256_cmpgt_epi64(beyond & own, beyond & ~own);
        beyond |= _mm256_srlv_epi64(beyond, step);
        beyond |= _mm256_srlv_epi64(beyond, step + step);
        beyond |= _mm256_srlv_epi64(beyond, _mm256_slli_epi64(step, 2));
        return join(up | (~beyond & falling & is_closed));
    }
};

} // namespace
} // namespace kansosen::othello

KANSOSEN_END_TARGET

namespace kansosen::othello {

std::unique_ptr<SearchThread> make_avx2_thread(SharedSearch& shared, int index) {
    return std::make_unique<TreeSearch<Avx2>>(shared, index);
}

} // namespace kansosen::othello
#endif
