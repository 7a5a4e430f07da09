#include "support/catch.hpp"

#include <kansosen/sdk/grid.hpp>

namespace kansosen::test {

TEST_CASE("A grid's cells are named targets that lie apart within the view") {
    View view;
    const bool coordinates = GENERATE(true, false);
    Grid grid(view, 3, 2, {.coordinates = coordinates});
    REQUIRE(view.cells.size() == 6);
    CHECK(view.labels.size() == (coordinates ? 5 : 0));
    CHECK(grid[5].target == 5);
    CHECK(grid[5].name.english() == "c2");
    CHECK(grid[0].bounds.x > 0);
    CHECK(grid[0].bounds.x + grid[0].bounds.width < grid[1].bounds.x);
    CHECK(grid[0].bounds.y + grid[0].bounds.height < grid[3].bounds.y);
    CHECK(grid[5].bounds.x + grid[5].bounds.width < view.width);
    CHECK(grid[5].bounds.y + grid[5].bounds.height < view.height);
}

TEST_CASE("A grid turns for the second seat, and its coordinates follow") {
    const Seat viewer = GENERATE(0, 1);
    View view{.viewer = viewer};
    const Grid grid(view, 3, 2, {.rows_from_bottom = true, .turns_for_seat_1 = true});
    CHECK((grid.center(0).x < grid.center(5).x) == (viewer == 0));
    CHECK((grid.center(0).y > grid.center(5).y) == (viewer == 0));
    CHECK(view.labels.front().text.english() == "a");
    CHECK(view.labels.front().center.x == grid.center(0).x);
    CHECK(view.labels.back().text.english() == "2");
    CHECK(view.labels.back().center.y == grid.center(5).y);
}

TEST_CASE("A grid takes pieces, chequering and a winning line") {
    View view{.cells = {Cell()}};
    Grid grid(view, 2, 2, {.chequered = true});
    grid.put(1, {.owner = 1}, "white disc");
    grid.strike(0, 3);
    CHECK(view.cells[2].name.english() == "b1, white disc");
    CHECK(view.cells[2].piece.value().owner == 1);
    CHECK(grid[0].color == grid[3].color);
    CHECK(grid[0].color != grid[2].color);
    CHECK(view.lines.at(0).to.x == Approx(center_of(grid[3].bounds).x));
    CHECK_THROWS_AS(grid[4], std::out_of_range);
}

} // namespace kansosen::test
