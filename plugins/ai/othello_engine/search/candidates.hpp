// The few moves of a position near the end, taken most promising first.
#pragma once

#include "othello/rules/board.hpp"

#include <algorithm>

namespace kansosen::othello {

// A move's promise, square and place in the list share one number, so the best is found without a
// branch while the list is made.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only what was added is read.
template <int Most> class Candidates {
public:
    struct Candidate {
        int square;
        Board after;
        Bitboard replies;
    };

    [[gnu::always_inline]] void add(int square, const Board& after, Bitboard replies, int promise) {
        m_after[m_size] = {after.mover, after.opponent, replies};
        m_keys[m_size] = (promise + (1 << 20)) << 10 | square << 4 | m_size;
        m_best = std::max(m_best, m_keys[m_size++]);
    }

    [[nodiscard]] int size() const { return m_size; }

    [[nodiscard]] [[gnu::always_inline]] Candidate best() const {
        const auto& [mover, opponent, replies] = m_after[m_best & 15];
        return {m_best >> 4 & 63, {mover, opponent}, replies};
    }

    // False if no other is left.
    [[gnu::always_inline]] bool drop_best() {
        m_keys[m_best & 15] = 0;
        m_best = 0;
        for (int i = 0; i < m_size; ++i) {
            m_best = std::max(m_best, m_keys[i]);
        }
        return m_best != 0;
    }

private:
    static_assert(Most <= 16);

    std::array<std::array<Bitboard, 3>, Most> m_after;
    std::array<int, Most> m_keys;
    int m_size = 0;
    int m_best = 0;
};

} // namespace kansosen::othello
