// What the writer and the reader of a segment agree on. docs/formats.md describes it.
#pragma once

#include "core/archive/keys.hpp"

#include <array>

namespace kansosen {

struct SegmentSize {
    static constexpr std::size_t records_in_a_block = 32;
    enum Block : std::size_t { size, facts, names, moves, first_bucket };

    std::uint32_t games;
    std::uint32_t buckets;

    [[nodiscard]] std::size_t bucket_of(ArchiveKey key) const {
        return static_cast<std::size_t>((key >> 48U) * buckets >> 16U);
    }
    [[nodiscard]] std::size_t block_of_record(std::size_t game) const {
        return first_bucket + buckets + game / records_in_a_block;
    }
};

// What a query needs to know of a game.
struct ArchivedFacts {
    static constexpr std::int16_t no_result = 2;

    ArchiveKey identity;
    std::array<std::uint16_t, 2> names; // Lines of the block of names.
    std::uint16_t year;                 // 0 if it is not known.
    std::int16_t winner;                // A seat, `nobody` or no_result.
};

// A game's passing through a position. The bucket stands for the rest of the key.
struct StoredVisit {
    std::array<std::uint16_t, 3> key;
    std::uint16_t game;
    std::uint16_t move; // A line of the block of moves. The first is empty, for a game's end.

    static std::array<std::uint16_t, 3> low_bits(ArchiveKey key) {
        return {static_cast<std::uint16_t>(key), static_cast<std::uint16_t>(key >> 16U),
                static_cast<std::uint16_t>(key >> 32U)};
    }
};

static_assert(sizeof(ArchivedFacts) == 16 && sizeof(StoredVisit) == 10);

} // namespace kansosen
