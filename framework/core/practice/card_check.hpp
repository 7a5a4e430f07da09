// Before cards are practised, has those whose values came from another source judged anew.
#pragma once

#include "core/analysis/move_analysis.hpp"
#include "core/history/practice_deck.hpp"
#include "core/history/store_queue.hpp"

namespace kansosen {

class CardCheck {
public:
    using Listener = std::function<void(std::vector<PracticeCard>)>;

    CardCheck(Analysis analysis, StoreQueue& store)
        : m_analysis(std::move(analysis)), m_store(store) {}

    // Gives the cards that still hold, perhaps from within the call. The others leave the deck. A
    // card that cannot be judged now is kept as it is.
    void check(std::vector<PracticeCard> cards, Listener listener);
    void cancel() { m_analysis.cancel(); }

private:
    void go_on();
    bool ask_about(const PracticeCard& card);
    void revise(const GradedMoves& moves, const Source& source);

    MoveAnalysis m_analysis;
    StoreQueue& m_store;
    std::vector<PracticeCard> m_cards;
    std::size_t m_next = 0;
    Listener m_listener;
};

} // namespace kansosen
