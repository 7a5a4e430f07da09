#include "core/board/board_geometry.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

namespace kansosen::test {
namespace {

View view_after(const char* game, const char* moves = "", Seat viewer = 0) {
    return read_view(play_moves(board_game(game).set_up({}, 0), moves), viewer);
}

constexpr Point left{-1, 0};
constexpr Point right{1, 0};
constexpr Point up{0, -1};
constexpr Point down{0, 1};

} // namespace

TEST_CASE("Cells that share a target are one area") {
    const View view = view_after("columns", "b b");
    const std::vector<TargetArea> areas = target_areas(view);
    REQUIRE(areas.size() == 5);
    CHECK(areas[1].cells == std::vector<std::size_t>{1, 6, 11, 16});
    CHECK(areas[1].anchor == 6);
    CHECK(areas[1].bounds.height == Approx(3.82));
    CHECK(played_cell(view, areas[1]) == 11);
    CHECK(played_cell(view, areas[0]) == 15);
    CHECK(find_area(areas, 5) == nullptr);
}

TEST_CASE("A cell contains only what is within its shape") {
    const Rect bounds{0, 0, 2, 2};
    CHECK(cell_contains({.bounds = bounds}, {0.05F, 0.05F}));
    CHECK_FALSE(cell_contains({.bounds = bounds}, {2.05F, 1}));
    CHECK_FALSE(cell_contains({.bounds = bounds, .corner_radius = 0.5F}, {0.05F, 0.05F}));
    CHECK(cell_contains({.bounds = bounds, .corner_radius = 50}, {1, 0.05F}));
    CHECK(cell_contains({.bounds = bounds, .shape = KS_CELL_CIRCLE}, {0.35F, 0.35F}));
    CHECK_FALSE(cell_contains({.bounds = bounds, .shape = KS_CELL_CIRCLE}, {0.25F, 0.25F}));
}

TEST_CASE("A point among hexagons, whose bounds overlap, hits the one with the nearest centre") {
    const View view = view_after("hexagons");
    Random random(1);
    const auto offset = [&] { return static_cast<float>(random.below(2000)) / 1000 - 1; };
    for (int trial = 0; trial < 2000; ++trial) {
        const Point middle = center_of(view.cells[12].bounds);
        const Point point{middle.x + offset(), middle.y + offset()};
        const auto distance = [&](const Cell& cell) {
            return distance_between(center_of(cell.bounds), point);
        };
        const Target hit = target_at(view, point, 0.1F);
        REQUIRE(hit != KS_NO_TARGET);
        // Within a gap, either side will do.
        REQUIRE(distance(view.cells[hit]) <=
                distance(std::ranges::min(view.cells, {}, distance)) + 0.05F);
    }
}

TEST_CASE("Gaps count within reach, and the later of two cells wins") {
    View view;
    view.cells = {{.bounds = {0, 0, 2, 1}, .target = 7},
                  {.bounds = {1, 0, 1, 1}, .target = 8},
                  {.bounds = {0, 0, 0.5F, 1}}};
    CHECK(target_at(view, {0.2F, 0.5F}) == 7);
    CHECK(target_at(view, {1.5F, 0.5F}) == 8);
    CHECK(target_at(view, {0.5F, 1.1F}) == KS_NO_TARGET);
    CHECK(target_at(view, {0.5F, 1.1F}, 0.2F) == 7);
    CHECK(target_at(view, {0.5F, 1.3F}, 0.2F) == KS_NO_TARGET);
}

TEST_CASE("Arrow keys follow the board as it is seen, and stop at its edge") {
    const std::vector<TargetArea> upright = target_areas(view_after("runners"));
    CHECK(neighbour_target(upright, 0, up) == 5);
    CHECK(neighbour_target(upright, 0, right) == 1);
    CHECK(neighbour_target(upright, 5, left) == 5);
    CHECK(neighbour_target(upright, 2, down) == 2);
    CHECK(neighbour_target(target_areas(view_after("runners", "", 1)), 0, down) == 5);
    CHECK(neighbour_target(target_areas(view_after("columns", "a a c")), 1, up) == 1);

    const std::vector<TargetArea> hexagons = target_areas(view_after("hexagons"));
    CHECK(neighbour_target(hexagons, 12, right) == 13);
    CHECK(neighbour_target(hexagons, neighbour_target(hexagons, 12, up), down) == 12);
}

TEST_CASE("Arrow keys reach every target") {
    const auto areas = target_areas(view_after(GENERATE("othello", "hexagons", "columns", "pits")));
    std::set<Target> reached;
    for (std::vector<Target> open{areas.back().target}; !open.empty();) {
        const Target from = open.back();
        open.pop_back();
        if (reached.insert(from).second) {
            for (const Point direction : {left, right, up, down}) {
                open.push_back(neighbour_target(areas, from, direction));
            }
        }
    }
    CHECK(reached.size() == areas.size());
}

} // namespace kansosen::test
