#include "simd/shared.hpp"

#ifdef __x86_64__
#include <immintrin.h>

KANSOSEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512cd,avx512bw,avx512dq")

#include "search/tree_search.hpp"
#include "simd/x86_kernels.hpp"

namespace kansosen::othello {
namespace {

struct Avx512 : X86Kernels<Avx512> {
    static Bitboard flips(const Board& board, int square) {
        const __m256i own = spread(board.mover);
        const __m256i discs = spread(board.opponent);
        const __m256i all = spread(~Bitboard{0});

        // Counting leading zeros finds the nearest stop on a falling ray.
        const __m256i falling = load(detail::rays[square].falling.data());
        const __m256i from_stop = _mm256_srlv_epi64(all, _mm256_lzcnt_epi64(~discs & falling));
        const __m256i own_down = own & falling;
        const __m256i down = _mm256_maskz_andnot_epi64(
            _mm256_cmpgt_epi64_mask(own_down, ~(discs | own) & falling), from_stop, falling);

        const __m256i rising = load(detail::rays[square].rising.data());
        const __m256i stops = ~discs & rising;
        const __m256i to_stop = (stops ^ _mm256_add_epi64(stops, all)) & rising;
        constexpr int first_or_both_others = 0xF8;
        return join(_mm256_mask_ternarylogic_epi64(down, _mm256_test_epi64_mask(to_stop, own),
                                                   to_stop, discs, first_or_both_others));
    }
};

} // namespace
} // namespace kansosen::othello

KANSOSEN_END_TARGET

namespace kansosen::othello {

std::unique_ptr<SearchThread> make_avx512_thread(SharedSearch& shared, int index) {
    return std::make_unique<TreeSearch<Avx512>>(shared, index);
}

} // namespace kansosen::othello
#endif
