// The transposition table, which all threads of a search share.
#pragma once

#include "../../common/large_array.hpp"
#include "search/score.hpp"

#include <kansosen/sdk/random.hpp>

#include <atomic>

namespace kansosen::othello {

// The bucket and the check are independent, so a probe mistakes one position for another about once
// in 2^62 tries.
struct Key {
    std::uint64_t bucket;
    std::uint64_t check;

    static Key of(const Board& board) {
        const std::uint64_t half = mix(board.mover + 0x9e3779b97f4a7c15U);
        const std::uint64_t whole = mix(half ^ board.opponent);
        return {(whole + half) >> 32U, whole};
    }
};

struct Entry {
    std::int16_t lower = -top_score;
    std::int16_t upper = top_score;
    std::uint8_t depth = 0;
    std::uint8_t move = no_move;
    std::uint8_t cost = 0; // The bit width of the nodes that it took.
    std::uint8_t certainty : 3 = 0;
    std::uint8_t generation : 5 = 0;

    [[nodiscard]] Reach reach() const { return {depth, certainty}; }
};

class Table {
public:
    explicit Table(std::size_t bytes)
        : m_buckets(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

    // Entries from earlier searches stay usable, but are the first to go. Not during a search.
    void begin_search() { m_generation = (m_generation + 1) % 32; }

    void prefetch(const Key& key) const { __builtin_prefetch(&bucket_of(key)); }

    // An entry that says nothing if the position is unknown.
    [[nodiscard]] Entry find(const Key& key) const {
        for (const Slot& slot : bucket_of(key).slots) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ data) == key.check) {
                return std::bit_cast<Entry>(data);
            }
        }
        return {};
    }

    // `move` may be no_move.
    void store(const Key& key, Reach reach, Score lower, Score upper, int move,
               std::uint64_t nodes);

private:
    // The check is stored mixed with the data, so a slot that two threads wrote half of each
    // matches no position. That needs no lock.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };

    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    [[nodiscard]] Bucket& bucket_of(const Key& key) const {
        return m_buckets[(key.bucket * m_buckets.size()) >> 32U];
    }

    ai::LargeArray<Bucket> m_buckets;
    unsigned m_generation = 0;
};

} // namespace kansosen::othello
