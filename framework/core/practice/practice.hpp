// What solves a card, and when it comes back.
#pragma once

#include "core/history/practice_deck.hpp"
#include "core/history/store_queue.hpp"

namespace kansosen {

// An answer is close if it is no mistake, and costs less than half of what the card's did.
enum class Attempt { right, close, wrong };

Attempt attempt_at(const PracticeCard& card, Move move);

// A card has two tries. Finding the move at the second counts only if the first was close.
[[nodiscard]] inline bool counts_as_known(std::optional<Attempt> earlier, Attempt last) {
    return last == Attempt::right && earlier != Attempt::wrong;
}

// In ms, after that many right answers in a row. After none it is short.
std::int64_t rest_for(int streak);

// Stores the answer. Gives when the card comes back, or none if it is learned and leaves the deck.
std::optional<std::int64_t> answer_card(StoreQueue& queue, PracticeCard card, bool is_right,
                                        std::int64_t now);

// A clock that ran ahead for a while has left cards due too late. This gives each no more than its
// whole rest from `now`.
void forgive_clock(PracticeDeck& deck, std::int64_t now);

void drop_card(StoreQueue& queue, PracticeCard card);

// "in 10 minutes" or "tomorrow", for a wait in ms.
std::string describe_wait(std::int64_t wait);

} // namespace kansosen
