#include "core/practice/practice.hpp"
#include "core/base/language.hpp"

namespace kansosen {
namespace {

// Each a little short of its days, so that a card is due by the same time of day.
constexpr std::int64_t hour = 3'600'000;
constexpr std::array<std::int64_t, 4> rests{20 * hour, 68 * hour, 164 * hour, 500 * hour};
constexpr std::int64_t rest_after_failure = hour / 6;

} // namespace

Attempt attempt_at(const PracticeCard& card, Move move) {
    const Verdict verdict = card.moves().judge(move);
    if (verdict.is_as_good_as_best()) {
        return Attempt::right;
    }
    const bool is_close =
        !verdict.is_worth_learning() && verdict.cost < card.moves().judge(card.mistake).cost / 2;
    return is_close ? Attempt::close : Attempt::wrong;
}

std::int64_t rest_for(int streak) {
    const auto answers = std::min(static_cast<std::size_t>(streak), rests.size());
    return answers == 0 ? rest_after_failure : rests.at(answers - 1);
}

std::optional<std::int64_t> answer_card(StoreQueue& queue, PracticeCard card, bool is_right,
                                        std::int64_t now) {
    if (is_right && card.streak >= std::ssize(rests)) {
        drop_card(queue, std::move(card));
        return std::nullopt;
    }
    card.streak = is_right ? card.streak + 1 : 0;
    card.due = now + rest_for(card.streak);
    queue.post([card](OpenStore& store) { PracticeDeck(store).save(card); });
    return card.due;
}

void forgive_clock(PracticeDeck& deck, std::int64_t now) {
    deck.bring_forward(now, [now](int streak) { return now + rest_for(streak); });
}

void drop_card(StoreQueue& queue, PracticeCard card) {
    queue.post([card = std::move(card)](OpenStore& store) { PracticeDeck(store).drop(card); });
}

std::string describe_wait(std::int64_t wait) {
    const std::int64_t minutes = (wait + 59'999) / 60'000;
    if (minutes < 100) {
        return localised(minutes <= 1 ? Text("in a minute") : Text("in {1} minutes", minutes));
    }
    const std::int64_t hours = (minutes + 30) / 60;
    if (hours < 36) {
        return localised(hours < 16 ? Text("in {1} hours", hours) : Text("tomorrow"));
    }
    return localised(Text("in {1} days", (hours + 12) / 24));
}

} // namespace kansosen
