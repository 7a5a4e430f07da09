// Boards of other shapes than a plain grid.
#include "cli/layout/text_board.hpp"

#include "core/plugins/view_reader.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::test {

TEST_CASE("Pits show their counts, with a store at each end") {
    View view{.width = 4, .height = 2};
    const auto add = [&](Rect bounds, std::uint32_t seeds, Target target = KS_NO_TARGET) {
        view.cells.push_back({.bounds = bounds,
                              .target = target,
                              .piece = Piece{.shape = KS_PIECE_HEAP, .count = seeds}});
    };
    view.cells.push_back({.bounds = {0, 0, 4, 2}});
    add({0, 0, 1, 2}, 12);
    add({1, 0, 1, 1}, 1);
    add({2, 0, 1, 1}, 0);
    add({1, 1, 1, 1}, 3, 0);
    add({2, 1, 1, 1}, 4, 1);
    add({3, 0, 1, 2}, 5);
    CHECK(cli::draw_view(view) == "       ( 1)   ( 0)\n"
                                  "(12)                 ( 5)\n"
                                  "       ( 3)   ( 4)");
    CHECK_THAT(cli::draw_view(view, {{1, "2"}}), mentions("[2] ( 4)"));
}

TEST_CASE("A hand shows its count, a drawing a plus, and the status follows") {
    const View view{
        .width = 3,
        .cells = {{.bounds = {0, 0, 1, 1}, .piece = Piece{.owner = 0, .count = 3}},
                  {.bounds = {1, 0, 1, 1}, .piece = Piece{.owner = 1, .figures = {{"M0 0"}}}},
                  {.bounds = {2, 0, 1, 1}, .color = KS_COLOR_NONE, .target = 0}},
        .status = std::string("Check")};
    CHECK(cli::draw_view(view) == "X×3  O+   .\nCheck");
}

TEST_CASE("A king of draughts is told from a man") {
    const std::string board =
        cli::draw_view(read_view(plugins().game("draughts").parse("B:W14,K31:B2"), 0));
    CHECK(std::ranges::count(board, '+') == 1);
}

TEST_CASE("A column that is one target is marked once, at its anchor") {
    View view;
    Grid grid(view, 2, 3, {.rows_from_bottom = true});
    for (int square = 0; square < 6; ++square) {
        grid[square].target = square % 2;
    }
    grid.put(0, {.owner = 1}, "disc");
    grid[2].anchor = true;
    CHECK(cli::draw_view(view, {{0, "a"}, {1, "b"}}) == "3 . .\n"
                                                        "2 * .\n"
                                                        "1 O *\n"
                                                        "  a b");
}

TEST_CASE("A piece stands under its column's name when another cell has a text") {
    View view;
    Grid grid(view, 2, 1, {.rows_from_bottom = true});
    grid.put(0, {.owner = 0}, "disc");
    grid[1].text = "7";
    CHECK(cli::draw_view(view) == "1     X     7\n"
                                  "      a     b");
}

} // namespace kansosen::test
