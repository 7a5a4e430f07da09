#include "search/table.hpp"

#include <climits>

namespace kansosen::othello {
namespace {

Entry merged(const Entry& old, Entry fresh) {
    if (old.reach() > fresh.reach()) {
        return old;
    }
    if (old.reach().covers(fresh.reach()) && old.lower <= fresh.upper && old.upper >= fresh.lower) {
        // The move belongs to the better lower bound.
        fresh.move = old.lower > fresh.lower ? old.move : fresh.move;
        fresh.lower = std::max(old.lower, fresh.lower);
        fresh.upper = std::min(old.upper, fresh.upper);
    }
    fresh.move = fresh.move != no_move ? fresh.move : old.move;
    fresh.cost = std::max(old.cost, fresh.cost);
    return fresh;
}

} // namespace

void Table::store(const Key& key, Reach reach, Score lower, Score upper, int move,
                  std::uint64_t nodes) {
    Entry entry{.lower = static_cast<std::int16_t>(lower),
                .upper = static_cast<std::int16_t>(upper),
                .depth = static_cast<std::uint8_t>(reach.depth),
                .move = static_cast<std::uint8_t>(move),
                .cost = static_cast<std::uint8_t>(std::bit_width(nodes))};
    entry.certainty = reach.certainty & 7;

    Slot* chosen = nullptr;
    int least_worth = INT_MAX;
    for (Slot& slot : bucket_of(key).slots) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        const auto old = std::bit_cast<Entry>(data);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key.check) {
            entry = merged(old, entry);
            chosen = &slot;
            break;
        }
        const int worth = old.cost + (old.generation == m_generation && data != 0 ? 64 : 0);
        if (worth < least_worth) {
            least_worth = worth;
            chosen = &slot;
        }
    }
    entry.generation = m_generation & 31U;
    const auto data = std::bit_cast<std::uint64_t>(entry);
    chosen->data.store(data, std::memory_order_relaxed);
    chosen->check.store(key.check ^ data, std::memory_order_relaxed);
}

} // namespace kansosen::othello
