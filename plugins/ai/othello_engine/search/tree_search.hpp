// A thread's whole search for one instruction set. See simd/shared.hpp for how to include this.
#pragma once

#include "search/endgame.hpp"

namespace kansosen::othello {

template <class Simd> class TreeSearch final : public SearchThread {
public:
    TreeSearch(SharedSearch& shared, int index)
        : m_state(shared, index), m_midgame(m_state), m_endgame(m_state, m_midgame) {}

    Score evaluate(const Board& board) override {
        return m_state.evaluate(board, Simd::moves(board));
    }

    Score search(const Board& board, Reach reach, Score alpha, Score beta) override {
        return m_midgame.search(board, Simd::moves(board), reach, alpha, beta);
    }

    int test(const Board& board, Certainty certainty, int threshold) override {
        return m_endgame.test(board, certainty, threshold);
    }

    [[nodiscard]] std::uint64_t nodes() const override { return m_state.nodes; }

private:
    ThreadState<Simd> m_state;
    Midgame<Simd> m_midgame;
    Endgame<Simd> m_endgame;
};

} // namespace kansosen::othello
