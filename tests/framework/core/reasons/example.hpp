// A mistake written out as two lines of moves, with what a review must say of it.
#pragma once

#include "claim.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include "core/base/language.hpp"

namespace kansosen::test {

// From an analyst that proves nothing, and so leaves every claim to be found on the board.
inline Verdict mistake_between(const Position& start, std::string_view played,
                               std::string_view best) {
    const auto value_of = [&](std::string_view moves, double expected) {
        MoveValue value{.unit = KS_UNIT_PROBABILITY, .expected = expected};
        Position position = start;
        for (const std::string_view text : split_words(moves)) {
            const std::vector<Move> legal = position.legal_moves();
            const auto move =
                std::ranges::find(legal, text, [&](Move one) { return position.move_text(one); });
            REQUIRE(move != legal.end());
            position.play(value.line.emplace_back(*move));
        }
        value.move = value.line.front();
        return value;
    };
    return {.best = value_of(best, 0.6), .played = value_of(played, 0.3), .grade = Grade::mistake};
}

inline std::string codes_given(const Position& position, const Verdict& verdict) {
    std::string codes;
    for (const Explanation& found : explain(position, verdict)) {
        codes += (codes.empty() ? "" : " ") + found.reason.code;
    }
    return codes;
}

struct Example {
    const char* code;
    const char* position; // Its text, or "+" and moves from the start.
    const char* played;
    const char* best;
    const char* sentence;
};

inline Position position_of(const Game& game, std::string_view text) {
    return text.starts_with('+') ? play_moves(game.set_up({}, 0), text.substr(1))
                                 : game.parse(text);
}

inline void check_example(const Game& game, const Position& position, const Example& example) {
    const Verdict verdict = mistake_between(position, example.played, example.best);
    const std::vector<Explanation> english = explain(position, verdict);
    const std::string heading = mistake_kind(game, example.code);
    set_language("ja");
    const std::vector<Explanation> japanese = explain(position, verdict);
    const std::string japanese_heading = mistake_kind(game, example.code);
    set_language("en");

    INFO(example.code << " is among: " << codes_given(position, verdict));
    const auto found = std::ranges::find_if(
        english, [&](const Explanation& one) { return one.reason.code == example.code; });
    CHECK(found != english.end());
    if (found != english.end()) {
        CHECK(found->text == example.sentence);
        CHECK(holds({position, verdict, found->reason}));
        CHECK(japanese.at(found - english.begin()).reason == found->reason);
        CHECK(japanese.at(found - english.begin()).text != found->text);
    }
    CHECK(is_concrete(example.code));
    CHECK(heading != japanese_heading);
}

inline void check_examples(const Game& game, std::initializer_list<Example> examples) {
    for (const Example& example : examples) {
        check_example(game, position_of(game, example.position), example);
    }
}

} // namespace kansosen::test
