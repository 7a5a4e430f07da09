// Runs the network. See simd/shared.hpp for how to include this.
#pragma once

namespace kansosen::othello {

template <class Simd> class Evaluator {
public:
    // `moves` are the mover's, which the caller has at hand.
    static Score evaluate(const Network& network, const Board& board, Bitboard moves) {
        const int empties = empties_of(board);
        const Head& head = network.heads[phase_of(empties)];
        // Asking for all of the rows before adding any lets their cache misses overlap.
        const Row* rows[feature_count];
        int found = 0;
        for_each_row(*network.patterns, board, moves, Simd::moves(board.after_pass()),
                     [&, table = network.rows.data()](std::size_t row) {
                         __builtin_prefetch(table + row);
                         rows[found++] = table + row;
                     });
        const Sums sums = sum_of(rows, head.bias[empties & 1].data());

        constexpr int shift = sum_shift + output_weight_shift - std::countr_zero(0U + per_disc);
        const Score score = (Simd::run_head(head, sums) + head.output_bias[0]) >> shift;
        // The ends of the scale are kept for finished games.
        return std::clamp(score, per_disc - top_score, top_score - per_disc);
    }

private:
    // Adding whole words, and their high bytes apart, is cheaper than widening every byte.
    static Sums sum_of(const Row* const* rows, const std::int16_t* bias) {
        constexpr int vectors = sizeof(Row) / sizeof(Words);
        Words whole[vectors]{};
        Words high[vectors]{};
        static_assert(feature_count % 4 == 0);
#pragma GCC unroll 2
        for (int first = 0; first < feature_count; first += 4) {
            for (int i = 0; i < vectors; ++i) {
                Words four{};
                for (int row = first; row < first + 4; ++row) {
                    four += reinterpret_cast<const Words*>(rows[row])[i];
                }
                whole[i] += four;
                high[i] += four >> 8;
            }
        }
        constexpr std::uint16_t offset = feature_count * largest_row_weight;
        const auto* biases = reinterpret_cast<const Words*>(bias);
        Sums sums;
        auto* parts = reinterpret_cast<Words*>(&sums);
        for (int i = 0; i < vectors; ++i) {
            parts[i] = whole[i] - (high[i] << 8) - offset + biases[i];
            parts[vectors + i] = high[i] - offset + biases[vectors + i];
        }
        return sums;
    }
};

} // namespace kansosen::othello
