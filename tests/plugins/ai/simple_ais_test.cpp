#include "ai_fixtures.hpp"
#include "core/base/unicode.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

namespace kansosen::test {
namespace {

// Black may play on each of these squares, among others: one white disc lies between it and a
// black one. Returns what the rule plays, over many seeds, when held to them.
std::string corner_rule_among(const std::string& squares) {
    const Position position = plugins().game("othello").parse("--------"
                                                              "OOOOOOOO"
                                                              "XXXXXXXX"
                                                              "OOOOOOOO"
                                                              "--------"
                                                              "--------"
                                                              "-OX--XO-"
                                                              "-------- X");
    Request request{.level = 1};
    for (const Move move : position.legal_moves()) {
        if (squares.find(position.move_text(move)) != std::string::npos) {
            request.moves.push_back(move);
        }
    }
    REQUIRE(request.moves.size() == split_words(squares).size());
    std::set<std::string> played;
    for (; request.seed < 60; ++request.seed) {
        played.insert(move_of("corner-rule", position, request));
    }
    return join(std::vector(played.begin(), played.end()), " ");
}

TEST_CASE("The corner rule takes a corner, either one") {
    CHECK(corner_rule_among("a1 b1 d5 e5") == "a1");
    CHECK(corner_rule_among("a1 h1 d5") == "a1 h1");
}

TEST_CASE("Without a corner, the corner rule plays nearest to the centre") {
    CHECK(corner_rule_among("a5 b5 c5 c1") == "c5");
    CHECK(corner_rule_among("c5 d5 e5 f5") == "d5 e5");
    CHECK(corner_rule_among("a5 d1 c1") == "a5 d1");
    CHECK(corner_rule_among("b1 g1 a7 h7 c1") == "c1");
}

TEST_CASE("The corner rule shuns a diagonal neighbour of a corner, unless nothing else is left") {
    const Game othello = plugins().game("othello");
    const auto played_in = [&](const std::string& top_rows, const std::string& legal) {
        const Position position = othello.parse(top_rows + std::string(32, '-') + " X");
        REQUIRE(legal_texts(position) == legal);
        std::set<std::string> played;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            played.insert(move_of("corner-rule", position, {.seed = seed}));
        }
        return played;
    };
    // b2 is nearer to the centre than f1 or g1.
    CHECK(played_in("---XO-----------"
                    "-O-------X------",
                    "b2 f1") == std::set<std::string>{"f1"});
    CHECK(played_in("----XO----------"
                    "-O-------X------",
                    "b2 g1") == std::set<std::string>{"b2", "g1"});
    CHECK(corner_rule_among("b1 g1 a7 h7") == "a7 b1 g1 h7");
}

TEST_CASE("The corner rule plays only Othello") {
    CHECK_FALSE(plugins().strategy("corner-rule").plays(plugins().game("weighted-tictactoe")));
}

TEST_CASE("Random plays every move about equally often") {
    const Position start = plugins().game("othello").set_up({}, 0);
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        ++counts[move_of("random", start, {.seed = seed})];
    }
    REQUIRE(counts.size() == 4);
    for (const auto& [move, count] : counts) {
        CHECK(std::abs(count - 250) < 60);
    }
}

} // namespace
} // namespace kansosen::test
