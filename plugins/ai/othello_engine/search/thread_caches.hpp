// Tables that one thread keeps to itself, small enough to stay in its processor's cache.
#pragma once

#include "search/score.hpp"

#include <vector>

namespace kansosen::othello {

inline std::uint64_t quick_hash(const Board& board) {
    const std::uint64_t own = board.mover * 0x9e3779b97f4a7c15U;
    return (own ^ (own >> 29U) ^ board.opponent ^ (board.opponent >> 37U)) * 0xbf58476d1ce4e5b9U;
}

// Exact bounds, in discs, for positions near the end.
class BoundCache {
public:
    struct Slot {
        Board board; // In full, so there are no false matches.
        std::int8_t lower = 0;
        std::int8_t upper = 0;
    };

    Slot& slot_for(const Board& board) { return m_slots[quick_hash(board) >> (64 - bits)]; }

private:
    static constexpr int bits = 12;
    std::vector<Slot> m_slots = std::vector<Slot>(1U << bits);
};

// The network's answers. A false match only misjudges one position.
class ScoreCache {
public:
    struct Slot {
        std::uint32_t check = 0;
        Score score = 0;
    };

    static std::uint32_t check_of(std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash >> (32 - bits));
    }

    Slot& slot_for(std::uint64_t hash) { return m_slots[hash >> (64 - bits)]; }

private:
    static constexpr int bits = 14;
    std::vector<Slot> m_slots = std::vector<Slot>(1U << bits);
};

} // namespace kansosen::othello
