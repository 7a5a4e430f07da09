// What searches have proved. Every entry is a fact about a position, whatever was being asked, so
// the table changes how soon an answer comes but never the answer.
#pragma once

#include "../../common/large_array.hpp"
#include "score.hpp"

#include <algorithm>

namespace kansosen::connect_four {

// Positions share a fingerprint if they differ only in the colours of discs that can no longer be
// part of a four. Two others share one by chance about once in 10^18 look-ups.
struct Fingerprint {
    std::uint64_t place;
    std::uint64_t check;

    static Fingerprint of(const Board& board) {
        std::uint64_t first = board.filled() + bottom_row + live(board.mover, board.empty());
        std::uint64_t second = live(board.waiter, board.empty());
        if (board.played <= last_mirrored_ply && mirrored(first) < first) {
            first = mirrored(first);
            second = mirrored(second);
        }
        second *= 0xBF58476D1CE4E5B9;
        const std::uint64_t place = (first * 0x9E3779B97F4A7C15) + second;
        second = (second ^ (second >> 32U)) * 0x94D049BB133111EB;
        return {.place = place, .check = first ^ second ^ (second >> 29U)};
    }

private:
    // Later, a search hardly ever meets both a position and its mirror image.
    static constexpr int last_mirrored_ply = 14;

    static Holes live(Holes discs, Holes empty) {
        Holes in_lines = 0;
        for (const int step : line_steps) {
            in_lines |= whole_lines(fours_along(discs | empty, step), step);
        }
        return discs & in_lines;
    }
};

class Table {
public:
    // Rounds down to a power of two.
    explicit Table(std::size_t bytes)
        : m_buckets(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 2))),
          m_shift(std::countl_zero(std::uint64_t{m_buckets.size()}) + 1) {}

    void prefetch(const Fingerprint& print) const { __builtin_prefetch(&bucket_of(print)); }

    [[nodiscard]] Bounds find(const Fingerprint& print) const {
        const Bucket& bucket = bucket_of(print);
        for (std::size_t way = 0; way < ways; ++way) {
            if (bucket.checks[way] == print.check) {
                return bucket.notes[way].bounds();
            }
        }
        return {};
    }

    // Takes the place of the entry that cost the fewest nodes.
    void store(const Fingerprint& print, Bounds bounds, std::uint64_t nodes) {
        Bucket& bucket = bucket_of(print);
        int work = std::min(static_cast<int>(std::bit_width(nodes)), 15);
        std::size_t chosen = 0;
        for (std::size_t way = 0; way < ways; ++way) {
            const Note note = bucket.notes[way];
            if (bucket.checks[way] == print.check) {
                bounds.lower = std::max(bounds.lower, note.bounds().lower);
                bounds.upper = std::min(bounds.upper, note.bounds().upper);
                work = std::max(work, note.work());
                chosen = way;
                break;
            }
            chosen = note.work() < bucket.notes[chosen].work() ? way : chosen;
        }
        bucket.checks[chosen] = print.check;
        bucket.notes[chosen] = Note::of(bounds, work);
    }

private:
    static constexpr std::size_t ways = 3;

    // All zeros claims nothing.
    struct Note {
        std::uint16_t bits;

        static Note of(Bounds bounds, int work) {
            return {static_cast<std::uint16_t>((work << 12) | ((top_score - bounds.upper) << 6) |
                                               (top_score + bounds.lower))};
        }
        [[nodiscard]] Bounds bounds() const {
            return {.lower = (bits & 63) - top_score, .upper = top_score - ((bits >> 6) & 63)};
        }
        [[nodiscard]] int work() const { return bits >> 12; }
    };

    struct alignas(32) Bucket {
        std::array<std::uint64_t, ways> checks;
        std::array<Note, ways> notes;
    };

    [[nodiscard]] Bucket& bucket_of(const Fingerprint& print) const {
        return m_buckets[static_cast<std::size_t>(print.place >> m_shift)];
    }

    ai::LargeArray<Bucket> m_buckets;
    int m_shift;
};

} // namespace kansosen::connect_four
