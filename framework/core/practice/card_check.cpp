#include "core/practice/card_check.hpp"

#include "core/base/logging.hpp"
#include "core/practice/practice.hpp"

namespace kansosen {

void CardCheck::check(std::vector<PracticeCard> cards, Listener listener) {
    cancel();
    m_cards = std::move(cards);
    m_next = 0;
    m_listener = std::move(listener);
    go_on();
}

void CardCheck::go_on() {
    for (; m_next < m_cards.size(); ++m_next) {
        if (ask_about(m_cards[m_next])) {
            return;
        }
    }
    std::exchange(m_listener, nullptr)(std::exchange(m_cards, {}));
}

// False if there is nothing to wait for.
bool CardCheck::ask_about(const PracticeCard& card) {
    try {
        const Source source = m_analysis.analysis().source_for(card.line.game());
        if (source == card.source) {
            return false;
        }
        m_analysis.judge(
            card.line, card.mistake,
            [this, source](const std::optional<GradedMoves>& moves, const std::string& error) {
                if (moves) {
                    revise(*moves, source);
                } else {
                    write_log(KS_LOG_WARNING, error);
                    ++m_next;
                }
                go_on();
            });
        return true;
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what());
        return false;
    }
}

void CardCheck::revise(const GradedMoves& moves, const Source& source) {
    PracticeCard& card = m_cards[m_next];
    if (!moves.judge(card.mistake).is_worth_learning()) {
        drop_card(m_store, card);
        m_cards.erase(m_cards.begin() + static_cast<std::ptrdiff_t>(m_next));
        return;
    }
    card.values = moves.values();
    card.source = source;
    m_store.post([card](OpenStore& store) { PracticeDeck(store).save(card); });
    ++m_next;
}

} // namespace kansosen
