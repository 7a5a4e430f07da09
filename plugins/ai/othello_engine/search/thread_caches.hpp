// Tables of the threads' recent answers, small enough to stay in a processor's cache.
#pragma once

#include "search/score.hpp"

#include <atomic>
#include <vector>

namespace kansosen::othello {

inline std::uint64_t quick_hash(const Board& board) {
    const std::uint64_t own = board.mover * 0x9e3779b97f4a7c15U;
    return (own ^ (own >> 29U) ^ board.opponent ^ (board.opponent >> 37U)) * 0xbf58476d1ce4e5b9U;
}

// Bounds that one thread's exact searches near the end have proved, in discs. A slot is one word,
// because this is read at most nodes and pays only while it is in the processor's own cache. A
// probe mistakes one position for another about once in 2^49 tries.
class BoundCache {
public:
    class Slot {
    public:
        // A bound that settles a test against the threshold, or else the threshold itself.
        [[nodiscard]] int answer(std::uint64_t hash, int threshold) const {
            const int bound = static_cast<int>(m_word & 0xFEU) - square_count;
            const bool is_lower = (m_word & 1U) != 0;
            return m_word >> 8U == hash << 8U >> 8U && (bound > threshold) == is_lower ? bound
                                                                                       : threshold;
        }

        // A bound is even, which leaves a bit for its kind.
        void store(std::uint64_t hash, int bound, int threshold) {
            m_word = hash << 8U | static_cast<unsigned>(bound + square_count) |
                     (bound > threshold ? 1U : 0U);
        }

    private:
        std::uint64_t m_word = 0;
    };

    Slot& slot_for(std::uint64_t hash) { return m_slots[hash >> (64 - bits)]; }

private:
    static constexpr int bits = 15;
    std::vector<Slot> m_slots = std::vector<Slot>(1U << bits);
};

// The network's answers, which all threads share. A false match only misjudges one position.
class ScoreCache {
public:
    struct Slot {
        std::uint32_t check = 0;
        Score score = 0;
    };

    static std::uint32_t check_of(std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash >> (32 - bits));
    }

    std::atomic<Slot>& slot_for(std::uint64_t hash) { return m_slots[hash >> (64 - bits)]; }

private:
    static constexpr int bits = 15;
    std::vector<std::atomic<Slot>> m_slots = std::vector<std::atomic<Slot>>(1U << bits);
};

} // namespace kansosen::othello
