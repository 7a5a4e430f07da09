#include "core/plugins/view_reader.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

Game connect_four() {
    return plugins().game("connect-four");
}

Position dropped(std::string_view moves) {
    return play_moves(connect_four().set_up({}, 0), moves);
}

// A row is eight characters with its slash, which ends any run at the edge.
Successors naive_connect_four(const std::string& position) {
    for (const std::size_t step : {1, 7, 8, 9}) {
        for (std::size_t first = 0; first + 3 * step < position.size(); ++first) {
            const std::string run{position[first], position[first + step],
                                  position[first + 2 * step], position[first + 3 * step]};
            if (run == "XXXX" || run == "OOOO") {
                return {};
            }
        }
    }
    const bool is_reds_turn =
        std::ranges::count(position, 'X') == std::ranges::count(position, 'O');
    Successors successors;
    for (std::size_t hole = 0; hole < position.size(); ++hole) {
        if (position[hole] == '-') { // A lower hole replaces a higher one.
            std::string& next = successors[std::string(1, static_cast<char>('a' + hole % 8))];
            next = position;
            next[hole] = is_reds_turn ? 'X' : 'O';
        }
    }
    return successors;
}

} // namespace

TEST_CASE("Connect Four agrees with a naive move generator") {
    check_against(naive_connect_four, dropped(""), 100);
    // 5,673,234 games reach the eighth ply, and 13,032 end at the seventh.
    CHECK(move_counts(dropped(""), 8) ==
          std::vector<std::uint64_t>{7, 49, 343, 2401, 16807, 117649, 823536, 5673234 + 13032});
}

TEST_CASE("A short game of Connect Four") {
    CHECK(transcript(connect_four(), dropped(""), "d d e e c b f") == R"(
-------/-------/-------/-------/-------/---X---  Red played column d
-------/-------/-------/-------/---O---/---X---  Yellow played column d
-------/-------/-------/-------/---O---/---XX--  Red played column e
-------/-------/-------/-------/---OO--/---XX--  Yellow played column e
-------/-------/-------/-------/---OO--/--XXX--  Red played column c
-------/-------/-------/-------/---OO--/-OXXX--  Yellow played column b
-------/-------/-------/-------/---OO--/-OXXXX-  Red played column f
Red wins with four in a row)");
}

TEST_CASE("Four in any direction win, and get one line through their whole run") {
    const auto [moves, winner, across, up] = GENERATE(table<const char*, Seat, int, int>({
        {"a g a g a g b g", 1, 0, 3},
        {"a b b c c d c d d g d", 0, 3, 3},
        {"g f f e e d e d d a d", 0, 3, -3},
        {"a a b b d d e e c", 0, 4, 0},
    }));
    const Position end = dropped(moves);
    CHECK(end.outcome() == Outcome::won_outright(winner));
    const View view = read_view(end, 0);
    REQUIRE(view.lines.size() == 1);
    CHECK(view.lines[0].to.x - view.lines[0].from.x == Approx(across));
    CHECK(view.lines[0].from.y - view.lines[0].to.y == Approx(up));
}

TEST_CASE("A full column takes no disc, and a full board is a draw") {
    CHECK(legal_texts(dropped("a a a a a a")) == "b c d e f g");
    const Position last = connect_four().parse("OXOXOX-/OXOXOXO/XOXOXOX/XOXOXOX/OXOXOXO/XOXOXOX");
    CHECK(transcript(connect_four(), last, "g").ends_with("A draw"));
}

TEST_CASE("A column's markers sit where its next disc lands") {
    std::vector<std::string> anchors;
    for (const Cell& cell : read_view(dropped("a a a a a a b"), 0).cells) {
        if (cell.anchor) {
            anchors.push_back(cell.name.english());
        }
        CHECK((!cell.piece || center_of(cell.bounds).y + cell.piece->entry.y < 0));
    }
    REQUIRE(anchors.size() == 7);
    CHECK(anchors[0] == "column a, full; a6, yellow disc");
    CHECK(anchors[1] == "column b, next disc in row 2");
}

TEST_CASE("Connect Four says what is wrong with a position") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"", "6 rows"},
        {"-------/-------/-------/-------/-------/-------/", "6 rows"},
        {"-------/-------/-------/-------/-------/------- X", "6 rows"},
        {"-------/-------/-------/-------/------/-------", "Row 2 needs 7 holes"},
        {"-------/-------/-------/-------/-------/---Z---", "In row 1"},
        {"-------/-------/-------/-------/--X----/-------", "column c has an empty hole"},
        {"-------/-------/-------/-------/-------/---O---", "Red moves first"},
        {"-------/-------/-------/-------/OOO----/XXXX--O", "went on after four"},
        {"-------/-------/-------/-------/OOXO---/XXXX--O", "went on after four"},
    }));
    CHECK_THROWS_WITH(connect_four().parse(text), mentions(cause));
}

TEST_CASE("Connect Four has one start") {
    CHECK_THROWS_WITH(connect_four().check_start(dropped("a b"), {}), mentions("an empty board"));
}

TEST_CASE("Connect Four's evaluation sees threats") {
    CHECK(evaluation_of(dropped("a b a b a b")) > 1000);
    CHECK(evaluation_of(dropped("c c d d e")) < -1000);
    CHECK(evaluation_of(dropped("d")) < evaluation_of(dropped("a")));
}

TEST_CASE("A plugin in C speaks the language that it is asked for") {
    const Position start = dropped("");
    CHECK(start.move_name(3, "ja-JP") == "d列");
    CHECK(start.move_name(3, "jam") == "column d");
}

} // namespace kansosen::test
