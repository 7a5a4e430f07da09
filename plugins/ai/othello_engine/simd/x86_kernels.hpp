// What the AVX2 and AVX-512 kernels share. A vector has a lane for each of the four lines through a
// square. AVX-512 keeps to 256 bits too, because wider vectors slow the clock of many processors.
#pragma once

namespace kansosen::othello {

// `Path` only keeps the two copies apart for the linker.
template <class Path> struct X86Kernels {
    static __m256i load(const void* memory) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(memory));
    }

    static __m256i spread(Bitboard squares) {
        return _mm256_set1_epi64x(static_cast<long long>(squares));
    }

    static Bitboard join(__m256i lanes) {
        const __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
        return static_cast<Bitboard>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
    }

    // In the order of detail::Rays.
    static __m256i steps() { return _mm256_setr_epi64x(1, 7, 8, 9); }

    static Bitboard moves(const Board& board) {
        constexpr auto inner = static_cast<long long>(~(column_a | column_h));
        const __m256i step = steps();
        const __m256i leap = step + step;
        const __m256i own = spread(board.mover);
        const __m256i discs = spread(board.opponent) & _mm256_setr_epi64x(inner, inner, -1, inner);
        const __m256i pairs_up = discs & _mm256_sllv_epi64(discs, step);
        const __m256i pairs_down = _mm256_srlv_epi64(pairs_up, step);
        __m256i up = discs & _mm256_sllv_epi64(own, step);
        __m256i down = discs & _mm256_srlv_epi64(own, step);
        up |= discs & _mm256_sllv_epi64(up, step);
        down |= discs & _mm256_srlv_epi64(down, step);
        for (int i = 0; i < 2; ++i) {
            up |= pairs_up & _mm256_sllv_epi64(up, leap);
            down |= pairs_down & _mm256_srlv_epi64(down, leap);
        }
        return join(_mm256_sllv_epi64(up, step) | _mm256_srlv_epi64(down, step)) & board.empty();
    }

    static __m256i plus_products(__m256i sums, __m256i inputs, const std::int16_t* weights) {
        return _mm256_add_epi32(sums, _mm256_madd_epi16(inputs, load(weights)));
    }

    static int run_head(const Head& head, const Sums& sums) {
        const __m256i zero = _mm256_setzero_si256();
        alignas(32) std::array<std::int32_t, product_count / 2> pairs;
        __m256i total = zero;
        for (int lane = 0; lane < product_count; lane += 16) {
            const __m256i values = load(&sums.lanes[lane]);
            const __m256i gates = load(&sums.lanes[product_count + lane]);
            const __m256i kept =
                _mm256_min_epi16(_mm256_max_epi16(gates, zero), _mm256_set1_epi16(widest_gate));
            const __m256i products = _mm256_mulhrs_epi16(_mm256_add_epi16(values, values),
                                                         _mm256_slli_epi16(kept, 14 - sum_shift));
            _mm256_store_si256(reinterpret_cast<__m256i*>(&pairs[lane / 2]), products);
            total = plus_products(total, values, &head.direct[lane]);
            total = plus_products(total, gates, &head.direct[product_count + lane]);
            total = plus_products(total, products, &head.direct_products[lane]);
        }
        asm("" : "+m"(pairs)); // Broadcasts from memory need no shuffle.

        __m256i units[2]{load(head.hidden_bias.data()), load(&head.hidden_bias[8])};
#pragma GCC unroll 16
        for (int pair = 0; pair < product_count / 2; ++pair) {
            const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
            for (int half = 0; half < 2; ++half) {
                units[half] = plus_products(units[half], inputs, &head.hidden[pair][16 * half]);
            }
        }
        for (int half = 0; half < 2; ++half) {
            const __m256i active =
                _mm256_srai_epi32(_mm256_max_epi32(units[half], zero), hidden_weight_shift);
            total =
                _mm256_add_epi32(total, _mm256_mullo_epi32(active, load(&head.output[8 * half])));
        }
        __m128i sum =
            _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
        sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 1)));
    }
};

} // namespace kansosen::othello
