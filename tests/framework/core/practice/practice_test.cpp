#include "framework/core/study.hpp"

#include "core/practice/practice.hpp"

namespace kansosen::test {
namespace {

constexpr std::int64_t one_day = milliseconds_per_day;

std::size_t due_count(PracticeDeck& deck, std::int64_t now) {
    const auto counts = deck.due_counts(now, 10);
    return counts.empty() ? 0 : counts.front().second;
}

} // namespace

TEST_CASE("Mistakes from three games come back after a restart, a failed one sooner") {
    const TemporaryFolder folder;
    {
        Study study(folder.path());
        for (const char* centre : {" 1 ", " 3 ", " 5 "}) {
            study.reviewed(study.finished(replaced(lost_puzzle, " 1 ", centre)));
        }
    }
    Study study(folder.path());
    PracticeDeck deck(study.store());
    const std::int64_t now = now_ms();
    const std::vector<PracticeCard> cards = deck.due(now, 10);
    REQUIRE(cards.size() == 3);
    CHECK(cards[0].line.current().move_text(cards[0].mistake) == "a1");

    CHECK(answer_card(study.workspace.store(), cards[0], false, now) <
          answer_card(study.workspace.store(), cards[1], true, now));
    deck.drop(cards[2]);
    CHECK(due_count(deck, now) == 0);
    CHECK(deck.due(now + one_day / 24, 10).at(0).id == cards[0].id);
    CHECK(due_count(deck, now + one_day / 24) == 1);
    CHECK(due_count(deck, now + one_day) == 2);

    // Opening the games again brings no dropped card back.
    for (const Result& result : study.results()) {
        study.reviewed(Match(tictactoe(), read_record(result.record)));
    }
    CHECK(due_count(deck, now + one_day) == 2);
}

TEST_CASE("A card rests longer after each right answer, until it is learned") {
    const TemporaryFolder folder;
    Study study(folder.path());
    study.reviewed(study.finished(lost_puzzle));
    study.reviewed(study.finished(lost_puzzle)); // The same mistake makes no second card.
    PracticeDeck deck(study.store());
    std::vector<std::int64_t> days;
    std::int64_t now = now_ms();
    while (const auto due =
               answer_card(study.workspace.store(), deck.due(now, 10).at(0), true, now)) {
        days.push_back((*due - now + one_day - 1) / one_day);
        now = *due;
    }
    CHECK(days == std::vector<std::int64_t>{1, 3, 7, 21});
    CHECK_FALSE(deck.next_due());
}

TEST_CASE("Any move as good as the best solves a card") {
    const LineOfPlay line = MoveListFormat(tictactoe()).read("-9 -9 -9 5 5 0 0 0 0 ; a1 a2 b1 b2");
    const PracticeCard card{"card", line, find_move(line.current(), "a3").value(),
                            values_of(line.current(), "alphabeta", {.exact = true})};
    CHECK(attempt_at(card, find_move(line.current(), "c1").value()) == Attempt::right);
    CHECK(attempt_at(card, find_move(line.current(), "a3").value()) == Attempt::wrong);

    const LineOfPlay start = othello_line();
    const PracticeCard symmetric{"card", start, 0,
                                 values_of(start.current(), "othello-engine", {.depth = 4})};
    for (const Move move : start.current().legal_moves()) {
        CHECK(attempt_at(symmetric, move) == Attempt::right);
    }
}

TEST_CASE("The opponent's mistakes make no cards, and a damaged card costs no other") {
    const TemporaryFolder folder;
    Study study(folder.path());
    study.reviewed(study.finished(lost_puzzle, {.players = {computer("random"), Player()}}));
    PracticeDeck deck(study.store());
    CHECK_FALSE(deck.next_due());

    study.reviewed(study.finished(lost_puzzle));
    study.store().results().attach(
        {.id = "card-0", .kind = "card/weighted-tictactoe/1", .data = "{"});
    CHECK(deck.due(now_ms(), 10).size() == 1);
    CHECK_THAT(study.messages.take(), mentions("card is damaged"));
    CHECK(due_count(deck, now_ms()) == 1);
}

TEST_CASE("A card answered while the clock ran ahead rests no longer for that") {
    const TemporaryFolder folder;
    Study study(folder.path());
    study.reviewed(study.finished(lost_puzzle));
    PracticeDeck deck(study.store());
    const std::int64_t now = now_ms();
    const std::int64_t jump = GENERATE(0, 2, 400) * one_day;
    const bool is_right = GENERATE(false, true);
    const auto due =
        answer_card(study.workspace.store(), deck.due(now, 1).at(0), is_right, now + jump);

    forgive_clock(deck, now);
    CHECK(deck.next_due() == due.value() - jump);
    forgive_clock(deck, now + 1000);
    CHECK(deck.next_due() == due.value() - jump);
    CHECK(deck.due(now + one_day, 1).at(0).streak == (is_right ? 1 : 0));
}

} // namespace kansosen::test
