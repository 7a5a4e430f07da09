// Seeded randomness that is the same with every compiler, which std's distributions are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace kansosen {

// Spreads every input bit over the whole result (the SplitMix64 finaliser). Good for hashes:
// mix(mix(first) ^ second).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(mix(seed)) {}

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15U); }

    // From 0 to count - 1, for a count from 1 to 2^32.
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(((next() >> 32U) * count) >> 32U);
    }

    // Both ends count.
    std::int64_t between(std::int64_t lowest, std::int64_t highest) {
        // Unsigned, so that a wide range cannot overflow. The widest of all wraps round to 0.
        const auto first = static_cast<std::uint64_t>(lowest);
        const std::uint64_t span = static_cast<std::uint64_t>(highest) - first + 1;
        return static_cast<std::int64_t>(first + (span == 0 ? next() : next() % span));
    }

    // From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class Items> auto pick(const Items& items) { return items[below(std::size(items))]; }

    template <class Items> void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace kansosen
