// What the midgame and the endgame search of one thread have in common. See simd/shared.hpp for how
// to include this.
#pragma once

#include "evaluation/evaluate.hpp"

namespace kansosen::othello {

template <class Simd> class ThreadState {
public:
    ThreadState(SharedSearch& search, int index) : shared(search), m_trail(search.trails[index]) {}

    [[gnu::always_inline]] Board play(const Board& board, int square) {
        ++nodes;
        return board.after(square, Simd::flips(board, square));
    }

    Score estimate(const Board& board, Bitboard moves) {
        const std::uint64_t hash = quick_hash(board);
        std::atomic<ScoreCache::Slot>& place = shared.scores.slot_for(hash);
        ScoreCache::Slot slot = place.load(std::memory_order_relaxed);
        if (slot.check != ScoreCache::check_of(hash)) {
            slot = {ScoreCache::check_of(hash), evaluate(board, moves)};
            place.store(slot, std::memory_order_relaxed);
        }
        return slot.score;
    }

    [[gnu::noinline]] [[nodiscard]] Score evaluate(const Board& board, Bitboard moves) const {
        if (moves != 0) [[likely]] {
            return Evaluator<Simd>::evaluate(shared.network, board, moves);
        }
        const Bitboard replies = Simd::moves(board.after_pass());
        return replies == 0 ? board.final_margin() * per_disc
                            : -evaluate(board.after_pass(), replies);
    }

    void poll() {
        if (nodes - m_nodes_told >= nodes_between_polls) [[unlikely]] {
            if (shared.is_spent && shared.is_spent(nodes - m_nodes_told)) {
                m_trail.return_to = Trail::halt;
            }
            m_nodes_told = nodes;
        }
    }

    [[nodiscard]] bool is_halted() const { return return_to() == Trail::halt; }
    [[nodiscard]] int return_to() const {
        return m_trail.return_to.load(std::memory_order_relaxed);
    }

    // Forgets a call to return to this node or one below it. False if it is to one above.
    bool stays_at(int empties) {
        int asked = return_to();
        while (asked != 0 && asked <= empties &&
               !m_trail.return_to.compare_exchange_weak(asked, 0)) {
        }
        return asked <= empties;
    }

    [[nodiscard]] bool has_company() const { return shared.thread_count > 1; }

    void mark(int empties, std::uint64_t check) {
        m_trail.nodes[empties].store(check, std::memory_order_relaxed);
    }

    [[nodiscard]] bool is_taken(int empties, std::uint64_t check) const {
        for (int thread = 0; thread < shared.thread_count; ++thread) {
            if (is_in(shared.trails[thread], empties, check)) {
                return true;
            }
        }
        return false;
    }

    // Calls other threads back to a node whose answer is now in the table. One that has just left
    // it merely starts some node again.
    void call_back(int empties, std::uint64_t check) {
        for (int thread = 0; thread < shared.thread_count; ++thread) {
            Trail& trail = shared.trails[thread];
            if (is_in(trail, empties, check)) {
                int asked = trail.return_to.load();
                while (asked < empties && !trail.return_to.compare_exchange_weak(asked, empties)) {
                }
            }
        }
    }

    SharedSearch& shared;
    std::uint64_t nodes = 0;

private:
    // About a millisecond of the midgame.
    static constexpr std::uint64_t nodes_between_polls = 8192;

    [[nodiscard]] bool is_in(const Trail& trail, int empties, std::uint64_t check) const {
        return &trail != &m_trail && trail.nodes[empties].load(std::memory_order_relaxed) == check;
    }

    Trail& m_trail;
    std::uint64_t m_nodes_told = 0;
};

} // namespace kansosen::othello
