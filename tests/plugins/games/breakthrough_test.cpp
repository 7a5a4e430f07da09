#include "core/plugins/view_reader.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::test {
namespace {

Game breakthrough() {
    return plugins().game("breakthrough");
}

Successors naive_breakthrough(const std::string& position) {
    const int size = static_cast<int>(position.find('/'));
    const auto at = [&](int column, int row) { return (size - 1 - row) * (size + 1) + column; };
    const char own = position.back();
    const char theirs = own == 'X' ? 'O' : 'X';
    Successors successors;
    for (int column = 0; column < size; ++column) {
        if (position[at(column, size - 1)] == 'X' || position[at(column, 0)] == 'O') {
            return {};
        }
        for (int row = 0; row < size; ++row) {
            const int to_row = own == 'X' ? row + 1 : row - 1;
            for (int to = std::max(column - 1, 0); to <= std::min(column + 1, size - 1); ++to) {
                if (position[at(column, row)] != own) {
                    continue;
                }
                const char there = position[at(to, to_row)];
                if (there == '-' || (there == theirs && to != column)) {
                    std::string next = position;
                    next[at(to, to_row)] = std::exchange(next[at(column, row)], '-');
                    next.back() = theirs;
                    successors[square_name(column, row) + square_name(to, to_row)] = next;
                }
            }
        }
    }
    return successors;
}

} // namespace

TEST_CASE("Breakthrough agrees with a naive move generator") {
    check_against(naive_breakthrough, breakthrough().set_up({}, 0), 8);
    check_against(naive_breakthrough, breakthrough().set_up({{"size", "6"}}, 0), 20);
    CHECK(move_counts(breakthrough().set_up({}, 0), 5) ==
          std::vector<std::uint64_t>{22, 484, 11132, 256036, 6182818});
}

TEST_CASE("A Breakthrough piece captures only diagonally, and never wraps round an edge") {
    CHECK(legal_texts(breakthrough().parse("------/------/OO---O/X-----/------/------ X")) ==
          "a3b4");
    CHECK(legal_texts(breakthrough().parse("------/------/-----O/X---XX/------/------ O")) ==
          "f4e3");
}

TEST_CASE("A short game of Breakthrough") {
    CHECK(transcript(breakthrough(), breakthrough().set_up({{"size", "6"}}, 0),
                     "a2a3 f5f4 a3a4 f4e3 a4b5 e3d2 b5c6") == R"(
OOOOOO/OOOOOO/------/X-----/-XXXXX/XXXXXX O  White played a2 to a3
OOOOOO/OOOOO-/-----O/X-----/-XXXXX/XXXXXX X  Black played f5 to f4
OOOOOO/OOOOO-/X----O/------/-XXXXX/XXXXXX O  White played a3 to a4
OOOOOO/OOOOO-/X-----/----O-/-XXXXX/XXXXXX X  Black played f4 to e3
OOOOOO/OXOOO-/------/----O-/-XXXXX/XXXXXX O  White played a4 takes b5
OOOOOO/OXOOO-/------/------/-XXOXX/XXXXXX X  Black played e3 takes d2
OOXOOO/O-OOO-/------/------/-XXOXX/XXXXXX O  White played b5 takes c6
White wins with a breakthrough)");
}

TEST_CASE("Taking the last piece wins Breakthrough") {
    const Position start = breakthrough().parse("------/------/--O---/-X----/------/------ O");
    CHECK(transcript(breakthrough(), start, "c4b3")
              .ends_with("Black wins with every piece captured"));
}

TEST_CASE("Breakthrough says what is wrong with a position") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX", "the side to move"},
        {"OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX XO", "must be X or O"},
        {"OOOOOO/OOOOOO/------/XXXXXX/XXXXXX X", "6 or 8 rows, not 5"},
        {"OOOOOO/OOOOO/------/------/XXXXXX/XXXXXX X", "Row 5 needs 6 squares, not 5"},
        {"OOOOOO/OOOOOO/------/--é--/XXXXXX/XXXXXX X", "In row 3"},
        {"OOOOOO/OOOOOO/------/X-----/XXXXXX/XXXXXX X", "at most 12 pieces"},
        {"XOOOOO/OOOOOO/------/------/-XXXXX/XXXXXX X", "already on the far row"},
        {"------/------/------/------/XXXXXX/XXXXXX X", "has no pieces"},
    }));
    CHECK_THROWS_WITH(breakthrough().parse(text), mentions(cause));
}

TEST_CASE("Breakthrough starts at the size that the record states") {
    const Position small = breakthrough().set_up({{"size", "6"}}, 0);
    CHECK_NOTHROW(breakthrough().check_start(small, {}));
    CHECK_THROWS_WITH(breakthrough().check_start(small, {{"size", "8"}}), mentions("is 6×6"));
    CHECK_THROWS_WITH(breakthrough().check_start(play_moves(small, "a2a3 a5a4"), {}),
                      mentions("two full rows"));
}

TEST_CASE("Breakthrough's board turns for Black") {
    const Position start = breakthrough().set_up({}, 0);
    for (const Seat viewer : {0, 1}) {
        const View view = read_view(start, viewer);
        CHECK(view.cells.front().name.english() == "a1, white piece");
        for (const Cell& cell : view.cells) {
            if (cell.piece) {
                CHECK((cell.bounds.y > view.height / 2) == (cell.piece->owner == viewer));
            }
        }
    }
}

TEST_CASE("Breakthrough's evaluation sees a runner that cannot be stopped") {
    CHECK(evaluation_of(breakthrough().parse("OOOOOO/X-----/------/------/------/------ X")) >
          1000);
    CHECK(evaluation_of(breakthrough().parse("O-OOOO/X-----/------/------/------/------ O")) <
          -1000);
    CHECK(evaluation_of(breakthrough().parse("OOOOOO/X-----/------/------/------/------ O")) > 0);
}

} // namespace kansosen::test
