// The numbers by which the archive knows positions and games. They are stored, so they never
// change.
#pragma once

#include <kansosen/sdk/random.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>
#include <vector>

namespace kansosen {

static_assert(std::endian::native == std::endian::little, "The archive copies numbers as they are");

using ArchiveKey = std::uint64_t;

// Of a text, or of several if each call is given the key of those before.
inline ArchiveKey key_of(std::string_view text, ArchiveKey before = 0) {
    ArchiveKey key = mix(before + text.size() + 1);
    for (std::size_t at = 0; at < text.size(); at += sizeof key) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + at, std::min(sizeof word, text.size() - at));
        key = mix(key ^ word);
    }
    return key;
}

// A query puts a key in for every game. std::unordered_set would allocate for each of them.
class KeySet {
public:
    // It grows when more are put in than were expected.
    explicit KeySet(std::size_t expected = 0) : m_slots(std::bit_ceil(expected * 4 / 3 + 64)) {}

    // False if it was there already.
    bool insert(ArchiveKey key) {
        if (++m_size * 4 > m_slots.size() * 3) {
            grow();
        }
        const ArchiveKey marked = key | 1U; // 0 is an empty slot.
        const bool is_new = std::exchange(slot_for(marked), marked) == 0;
        m_size -= is_new ? 0 : 1;
        return is_new;
    }

private:
    ArchiveKey& slot_for(ArchiveKey key) {
        const std::size_t mask = m_slots.size() - 1;
        auto at = static_cast<std::size_t>(key >> 1U) & mask;
        while (m_slots[at] != 0 && m_slots[at] != key) {
            at = (at + 1) & mask;
        }
        return m_slots[at];
    }

    void grow() {
        for (const ArchiveKey key :
             std::exchange(m_slots, std::vector<ArchiveKey>(m_slots.size() * 2))) {
            if (key != 0) {
                slot_for(key) = key;
            }
        }
    }

    std::vector<ArchiveKey> m_slots;
    std::size_t m_size = 0;
};

} // namespace kansosen
