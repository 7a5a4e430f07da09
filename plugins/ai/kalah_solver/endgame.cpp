#include "endgame.hpp"

#include "common/large_array.hpp"

#include <atomic>

namespace kansosen::kalah {
namespace {

// Added to a margin, so that 0 can stand for one that is not known yet.
constexpr int known_offset = endgame_seeds + 1;

// 10 MB. Threads that meet at an entry write the same value.
std::atomic<std::uint8_t>& entry_of(const Pits& pits) {
    static const ai::LargeArray<std::atomic<std::uint8_t>> table(
        static_cast<std::size_t>(arrangements_below.back()[endgame_seeds + 1]));
    return table[static_cast<std::size_t>(index_of(pits))];
}

} // namespace

// A move either stores a seed or takes seeds towards the mover's store, so no position recurs.
int endgame_margin(const Pits& pits, Work& work) {
    if (pits.own == 0) {
        return 0;
    }
    std::atomic<std::uint8_t>& entry = entry_of(pits);
    if (const int known = entry.load(std::memory_order_relaxed); known != 0) {
        return known - known_offset;
    }
    work.heed_host();
    int best = -endgame_seeds;
    for (Side playable = playable_pits(pits); playable != 0;) {
        const Step step = step_from(pits, take_pit(playable));
        best = std::max(best, step.margin_from(endgame_margin(step.next, work)));
    }
    entry.store(static_cast<std::uint8_t>(best + known_offset), std::memory_order_relaxed);
    return best;
}

} // namespace kansosen::kalah
