// What searches have found about positions. Threads share it without a lock: an entry's words are
// checked against its key together, so one that two threads wrote at once reads as missing.
#pragma once

#include "common/large_array.hpp"
#include "common/score.hpp"

#include <kansosen/sdk/strategy.hpp>

#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>

namespace kansosen::general {

class Table {
public:
    struct Entry {
        ai::Score score = 0;
        Move move = 0;
        int depth = 0; // From 0 to 255. Of two entries, the deeper is kept.
        ks_bound bound = KS_BOUND_EXACT;

        [[nodiscard]] bool settles(ai::Score alpha, ai::Score beta) const {
            return (score >= beta && bound != KS_BOUND_UPPER) ||
                   (score <= alpha && bound != KS_BOUND_LOWER);
        }
    };

    // Forgets everything, unless the last search had the same `series` and that is not 0. A short
    // search gets a small part, which stays in the processor's cache.
    void begin(std::uint64_t expected_nodes, std::uint64_t series = 0) {
        if (std::exchange(m_series, series) == series && series != 0) {
            return;
        }
        m_mask = std::bit_ceil(std::clamp<std::uint64_t>(expected_nodes / 16, 256, most_pairs)) - 1;
        if (++m_era == eras) {
            m_pairs = ai::LargeArray<Pair>(most_pairs);
            m_era = 1;
        }
    }

    // `ply` counts from the root, from which an outright win's distance is measured.
    [[nodiscard]] std::optional<Entry> find(std::uint64_t key, int ply) const {
        for (const Slot& slot : m_pairs[key & m_mask]) {
            const std::uint64_t facts = slot.facts.load(order);
            const std::uint64_t score = slot.score.load(order);
            if (is_current(facts) && (slot.check.load(order) ^ facts ^ score) == key) {
                return Entry{ai::delayed(static_cast<ai::Score>(score), ply),
                             static_cast<Move>(facts >> 32U), depth_in(facts),
                             static_cast<ks_bound>(facts >> 30U & 3U)};
            }
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, int ply, const Entry& entry) {
        Pair& pair = m_pairs[key & m_mask];
        Slot& slot = worth_of(pair[0], key) <= worth_of(pair[1], key) ? pair[0] : pair[1];
        const std::uint64_t facts = std::uint64_t{static_cast<std::uint32_t>(entry.move)} << 32U |
                                    static_cast<std::uint64_t>(entry.bound) << 30U |
                                    static_cast<std::uint64_t>(entry.depth) * eras | m_era;
        const auto score = static_cast<std::uint64_t>(ai::delayed(entry.score, -ply));
        slot.facts.store(facts, order);
        slot.score.store(score, order);
        slot.check.store(key ^ facts ^ score, order);
    }

private:
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> score;
        std::atomic<std::uint64_t> facts; // From the top: move, bound, depth and era.
    };
    using Pair = std::array<Slot, 2>;

    static constexpr std::uint64_t most_pairs = 1U << 19U; // 24 MB.
    static constexpr std::uint64_t eras = 1U << 22U;
    static constexpr std::memory_order order = std::memory_order_relaxed;

    [[nodiscard]] bool is_current(std::uint64_t facts) const { return facts % eras == m_era; }
    static int depth_in(std::uint64_t facts) { return static_cast<int>(facts / eras % 256); }

    [[nodiscard]] int worth_of(const Slot& slot, std::uint64_t new_key) const {
        const std::uint64_t facts = slot.facts.load(order);
        if (!is_current(facts)) {
            return -1;
        }
        const bool is_same = (slot.check.load(order) ^ facts ^ slot.score.load(order)) == new_key;
        return is_same ? -2 : depth_in(facts);
    }

    ai::LargeArray<Pair> m_pairs{most_pairs};
    std::uint64_t m_mask = 0;
    std::uint64_t m_era = 0;
    std::uint64_t m_series = 0;
};

} // namespace kansosen::general
