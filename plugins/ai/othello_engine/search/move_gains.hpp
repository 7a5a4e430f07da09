// What a move on each square has lately done to the evaluation. Nearby positions of a search are
// alike, so this says which move is worth evaluating first.
#pragma once

#include "search/score.hpp"

#include <algorithm>
#include <limits>

namespace kansosen::othello {

class MoveGains {
public:
    void note(int square, Score gain) { m_gains[square] += (gain - m_gains[square]) / 2; }

    // Takes the square with the highest gain out of a set that is not empty.
    [[gnu::always_inline]] int pop_best(Bitboard& squares) const {
        int most = std::numeric_limits<int>::min();
        for (Bitboard left = squares; left != 0;) {
            const int square = pop_square(left);
            most = std::max(most, m_gains[square] * square_count + square);
        }
        const int square = most & (square_count - 1);
        squares ^= bit(square);
        return square;
    }

private:
    std::array<Score, square_count> m_gains{};
};

} // namespace kansosen::othello
