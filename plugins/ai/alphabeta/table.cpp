#include "alphabeta/table.hpp"

namespace kansosen::alphabeta {
namespace {

constexpr std::size_t fewest_entries = std::size_t{1} << 10;
constexpr std::size_t most_entries = std::size_t{1} << 18;

} // namespace

void Table::begin_search(const ks_game& game, bool remember) {
    if (!remember || m_game != &game) {
        *this = {};
    }
    m_game = &game;
    ++m_search;
}

const Table::Entry* Table::find(std::uint64_t key) const {
    if (m_entries.empty()) {
        return nullptr;
    }
    const Entry* const slots = &m_entries[first_slot(key)];
    for (const Entry* entry : {slots, slots + 1}) {
        if (entry->key == key && entry->depth != 0) {
            return entry;
        }
    }
    return nullptr;
}

void Table::store(Entry entry) {
    if (m_entries.size() < most_entries && ++m_stores > m_entries.size() / 2) {
        grow();
    }
    entry.search = m_search;
    place(entry);
}

void Table::place(const Entry& entry) {
    Entry& deepest = m_entries[first_slot(entry.key)];
    Entry& latest = m_entries[first_slot(entry.key) + 1];
    if (deepest.key == entry.key) {
        deepest = entry;
    } else if (deepest.search != entry.search || entry.depth > deepest.depth) {
        latest = std::exchange(deepest, entry);
    } else {
        latest = entry;
    }
}

void Table::grow() {
    const std::size_t size = std::max(fewest_entries, 4 * m_entries.size());
    for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(size))) {
        if (entry.depth != 0) {
            place(entry);
        }
    }
}

} // namespace kansosen::alphabeta
