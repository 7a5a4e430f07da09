// The transposition table. It starts empty and grows as it fills, up to 6 MB.
#pragma once

#include "common/score.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen::alphabeta {

class Table {
public:
    struct Entry {
        std::uint64_t key = 0;
        ai::Score score = 0; // Outright ends count their plies from this position.
        Move move = 0;
        std::int16_t depth = 0; // to_the_end for a proof, and 0 in an unused entry.
        std::uint8_t bound = KS_BOUND_EXACT;
        std::uint8_t search = 0; // Which one wrote it, modulo 256.
    };

    // Forgets what earlier searches found, unless `remember` is set and the game is the same.
    void begin_search(const ks_game& game, bool remember);

    // Valid until the next store().
    [[nodiscard]] const Entry* find(std::uint64_t key) const;

    void store(Entry entry);

private:
    // A key has two slots: the first keeps the deepest entry of a search, the second the latest.
    [[nodiscard]] std::size_t first_slot(std::uint64_t key) const {
        return static_cast<std::size_t>(key) & (m_entries.size() - 2);
    }

    void place(const Entry& entry);
    void grow();

    std::vector<Entry> m_entries;
    std::size_t m_stores = 0;
    const ks_game* m_game = nullptr;
    std::uint8_t m_search = 0;
};

} // namespace kansosen::alphabeta
