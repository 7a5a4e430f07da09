// Runs the network. See simd/shared.hpp for how to include this.
#pragma once

namespace kansosen::othello {

template <class Simd> class Evaluator {
public:
    // `moves` are the mover's, which the caller has at hand.
    static Score evaluate(const Network& network, const Board& board, Bitboard moves) {
        const int empties = empties_of(board);
        const Head& head = network.heads[phase_of(empties)];
        const PatternNumbers numbers = pattern_numbers(*network.patterns, board);
        const Bitboard replies = Simd::moves(board.after_pass());

        // Adding whole words, and their high bytes apart, is cheaper than widening every byte.
        Words whole{};
        Words high{};
        const Row* rows = network.rows.data();
#pragma GCC unroll 64
        for (int placement = 0; placement < placement_count; ++placement) {
            add((rows + first_rows[placement])[numbers.of[placement]], whole, high);
        }
        for_each_move_row(board, moves, replies,
                          [&](std::size_t row) { add(rows[row], whole, high); });

        constexpr std::uint16_t offset = feature_count * 128;
        const auto* bias = reinterpret_cast<const Words*>(head.bias[empties & 1].data());
        Sums sums;
        auto* halves = reinterpret_cast<Words*>(&sums);
        halves[0] = whole - (high << 8) - offset + bias[0];
        halves[1] = high - offset + bias[1];

        constexpr int shift = sum_shift + output_weight_shift - std::countr_zero(0U + per_disc);
        const Score score = (Simd::run_head(head, sums) + head.output_bias[0]) >> shift;
        // The ends of the scale are kept for finished games.
        return std::clamp(score, per_disc - top_score, top_score - per_disc);
    }

private:
    // The compiler maps this onto the vectors of whichever processor it is building for.
    using Words [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

    static void add(const Row& row, Words& whole, Words& high) {
        Words words = *reinterpret_cast<const Words*>(&row);
        whole += words;
        high += words >> 8;
    }

    static PatternNumbers pattern_numbers(const PatternTable& table, const Board& board) {
        constexpr int vectors = sizeof(PatternNumbers) / sizeof(Words);
        Words sums[vectors]{};
#pragma GCC unroll 2
        for (const Bitboard discs : {board.opponent, board.mover}) {
            for (Words& sum : sums) {
                sum += sum;
            }
#pragma GCC unroll 8
            for (int row = 0; row < board_width; ++row) {
                const auto* numbers = reinterpret_cast<const Words*>(
                    &table[row][(discs >> (board_width * row)) & row_1]);
                for (int i = 0; i < vectors; ++i) {
                    sums[i] += numbers[i];
                }
            }
        }
        PatternNumbers numbers;
        std::memcpy(&numbers, sums, sizeof(numbers));
        // Otherwise the compiler picks each number out of its register, which is slower than a
        // load.
        asm("" : "+m"(numbers));
        return numbers;
    }
};

} // namespace kansosen::othello
