#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include "core/base/language.hpp"
#include "core/board/opening.hpp"

#include <kansosen/sdk/detail/openings_export.hpp>

namespace kansosen::test {
namespace {

// Turned by one of the four symmetries of Othello's start, which this works out for itself.
LineOfPlay turned_transcript(std::string_view moves, unsigned symmetry = 0) {
    const Game game = plugins().game("othello");
    LineOfPlay line(game, game.set_up({}, 0));
    for (; !moves.empty(); moves.remove_prefix(2)) {
        int column = moves[0] - 'a';
        int row = moves[1] - '1';
        if ((symmetry & 1U) != 0) {
            std::swap(column, row);
        }
        const auto turned = [&](int index) { return (symmetry & 2U) != 0 ? 7 - index : index; };
        line.play(std::string{static_cast<char>('a' + turned(column)),
                              static_cast<char>('1' + turned(row))});
    }
    return line;
}

std::string english_opening(const LineOfPlay& line) {
    return opening_of(line).value_or(Opening{.english = "none"}).english;
}

// Connect Four's rules with these names.
OpeningNames names_with(const std::vector<NamedOpening>& openings) {
    static const ks_openings_extension* offered = nullptr;
    const detail::OpeningsTable exported(openings);
    offered = exported.table();
    const Game real = plugins().game("connect-four");
    ks_game table = real.table();
    table.extension = [](const ks_game*, const char* name) -> const void* {
        return std::string_view(name) == KS_EXTENSION_OPENINGS ? offered : nullptr;
    };
    OpeningNames names({real.library(), table});
    offered = nullptr;
    return names;
}

} // namespace

TEST_CASE("Well-known openings have their names in all four symmetries") {
    const std::map<std::string, std::string> known{{"f5", "none"},
                                                   {"f5f6", "Diagonal"},
                                                   {"f5d6", "Perpendicular"},
                                                   {"f5f4", "Parallel"},
                                                   {"f5d6c3d3c4", "Tiger"},
                                                   {"f5f6e6f4e3", "Cow"},
                                                   {"f5d6c5f4e3", "Rabbit"},
                                                   {"f5d6c5f4e3c6d3f6e6d7", "Rose"}};
    for (const auto& [moves, name] : known) {
        for (unsigned symmetry = 0; symmetry < 4; ++symmetry) {
            CAPTURE(moves, symmetry);
            CHECK(english_opening(turned_transcript(moves, symmetry)) == name);
        }
    }
}

TEST_CASE("An opening is found by transposition, and from its position alone") {
    const LineOfPlay tiger = turned_transcript("f5d6c3d3c4");
    CHECK(english_opening(turned_transcript("f5d6c4d3c3")) == "Tiger");
    CHECK(english_opening(turned_transcript("f5f6e6d6c5")) == "Cow");
    const LineOfPlay pasted(tiger.game(), tiger.game().parse(tiger.current().text()));
    CHECK(english_opening(pasted) == "Tiger");
    CHECK(opening_of(pasted).value().ply == 0);
}

TEST_CASE("A line keeps the last name that it reached, in the user's language") {
    const LineOfPlay line = turned_transcript("f5d6c3d3c4f4c5");
    CHECK(opening_of(line).value().ply == 5);
    CHECK(opening_of(line, 4).value().name == "Perpendicular Opening");
    set_language("ja");
    const std::optional<Opening> in_japanese = opening_of(line);
    set_language("en");
    CHECK(in_japanese.value().name == "虎定石");
    CHECK(in_japanese.value().english == "Tiger");
}

TEST_CASE("Each of Othello's openings is legal, and alone in naming its position") {
    const Game game = plugins().game("othello");
    const auto& table = *find_extension<ks_openings_extension>(game.table(), KS_EXTENSION_OPENINGS);
    CHECK(table.opening_count >= 100);
    for (const ks_opening* opening : std::span(table.openings, table.opening_count)) {
        std::string moves = opening->moves;
        std::erase(moves, ' ');
        for (unsigned symmetry = 0; symmetry < 4; ++symmetry) {
            const LineOfPlay line = turned_transcript(moves, symmetry);
            const Opening found = opening_of(line).value();
            CHECK(found.name == opening->name);
            CHECK(found.ply == line.length());
        }
    }
}

TEST_CASE("Any game may name openings, and a faulty one is told what is wrong") {
    const Game game = plugins().game("connect-four");
    LineOfPlay line(game, game.set_up({}, 0));
    line.play("g");
    CHECK_FALSE(names_openings(game));
    CHECK(names_with({{"Edge", "a"}}).last_in(line, 1).value().name == "Edge");

    CHECK_THROWS_WITH(names_with({{"Left", "a"}, {"Right", "g"}}),
                      mentions("\"Right\", number 2: it reaches the position of \"Left\""));
    CHECK_THROWS_WITH(names_with({{"Wide", "a z"}}), mentions("\"Wide\""));
    CHECK_THROWS_WITH(names_with({{"Empty", ""}}), mentions("1 to 64 moves"));
    CHECK_THROWS_WITH(names_with({{nullptr, "a"}}), mentions("a name is one line"));
    CHECK_THROWS_WITH(names_with({{"Elsewhere", "a", "no position"}}), mentions("\"Elsewhere\""));
}

} // namespace kansosen::test
