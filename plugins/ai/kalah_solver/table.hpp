// A transposition table that never takes one position for another, so a proof may rest on it.
#pragma once

#include "pits.hpp"
#include "work.hpp"

namespace kansosen::kalah {

// A Note's `worth` is the effort behind it, and 0 only in an unused entry.
template <class Note> class Table {
public:
    // Has room for about that many notes, of 8 bytes each.
    Table(std::uint64_t notes, Work& work)
        : m_shift(index_bits - std::max(fewest_bits, std::countr_zero(std::bit_floor(notes)) - 2)) {
        const std::size_t size = std::size_t{1} << (index_bits - m_shift);
        m_buckets.reserve(size);
        while (m_buckets.size() < size) { // In parts, as clearing it all takes too long.
            m_buckets.resize(m_buckets.size() + 64);
            work.heed_host();
        }
    }

    // Multiplying by an odd number gives every position a key of its own.
    static std::uint64_t key_of(const Pits& pits) {
        return (index_of(pits) * 0x13C6EF372FFU) & ((std::uint64_t{1} << index_bits) - 1);
    }

    // Valid until the next store().
    [[nodiscard]] const Note* find(std::uint64_t key) const {
        for (const Entry& entry : m_buckets[static_cast<std::size_t>(key >> m_shift)]) {
            if (entry.check == static_cast<std::uint32_t>(key) && entry.note.worth != 0) {
                return &entry.note;
            }
        }
        return nullptr;
    }

    void store(std::uint64_t key, const Note& note) {
        Bucket& bucket = m_buckets[static_cast<std::size_t>(key >> m_shift)];
        Entry* place = bucket.data();
        for (Entry& entry : bucket) {
            if (entry.check == static_cast<std::uint32_t>(key)) {
                place = &entry;
                break;
            }
            place = entry.note.worth < place->note.worth ? &entry : place;
        }
        *place = {static_cast<std::uint32_t>(key), note};
    }

private:
    struct Entry {
        std::uint32_t check = 0;
        Note note{};
    };
    using Bucket = std::array<Entry, 4>;

    // The bucket's number and the check hold the whole key between them.
    static constexpr int fewest_bits = index_bits - 32;

    int m_shift;
    std::vector<Bucket> m_buckets;
};

} // namespace kansosen::kalah
