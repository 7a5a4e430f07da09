#include "core/board/board_geometry.hpp"
#include "core/board/turned_view.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"

namespace kansosen::test {

TEST_CASE("A board is turned only if its game allows it and a narrow page suits it") {
    const auto turns = [](const char* id, float width, float height) {
        const Game game = board_game(id);
        return is_better_turned(game.table(), read_view(game.set_up({}, 0), 0), width, height);
    };
    CHECK(turns("kalah", 374, 480));
    CHECK_FALSE(turns("kalah", 374, 250));
    CHECK_FALSE(turns("kalah", 784, 1000));
    CHECK_FALSE(turns("kalah", 0, 0));
    CHECK_FALSE(turns("connect-four", 200, 800));
    CHECK_FALSE(turns("pits", 200, 800));
    CHECK_FALSE(
        is_better_turned(board_game("kalah").table(), {.width = 11, .height = 10}, 200, 800));
}

TEST_CASE("Every point of a turned board has the target that it had") {
    const View view = read_view(board_game(GENERATE("kalah", "hexagons")).set_up({}, 0), 0);
    const View turned = turned_view(view);
    CHECK(turned.width == view.height);
    CHECK(turned.height == view.width);
    Random random(1);
    const auto share = [&] { return static_cast<float>(random.below(9973)) / 9973; };
    for (int sample = 0; sample < 500; ++sample) {
        const Point point{share() * view.width, share() * view.height};
        REQUIRE(target_at(turned, {view.height - point.y, point.x}) == target_at(view, point));
    }
}

TEST_CASE("One turning and then another is the same as their combination") {
    const auto turning = [](unsigned bits) {
        return Turning{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
    };
    const View view{.width = 8, .height = 4, .labels = {{.center = {1, 0.5F}}}};
    for (unsigned pair = 0; pair < 64; ++pair) {
        const Turning first = turning(pair % 8);
        const Turning second = turning(pair / 8);
        const View stepwise = turned_view(turned_view(view, first), second);
        const View combined = turned_view(view, first.then(second));
        CHECK(combined.width == stepwise.width);
        CHECK(distance_between(combined.labels[0].center, stepwise.labels[0].center) == 0);
    }
}

TEST_CASE("Lines, labels and a piece's way in follow a turn, and its shape does not") {
    const Piece piece{
        .shape = KS_PIECE_POLYGON, .points = {{0, 0}, {1, 0}, {0, 1}}, .entry = {0, -3}};
    const View turned = turned_view({.width = 4,
                                     .height = 2,
                                     .cells = {{.bounds = {0, 0, 1, 1}, .piece = piece}},
                                     .lines = {{.from = {0, 0}, .to = {4, 2}}},
                                     .labels = {{.center = {1, 2}}}});
    const Piece shown = turned.cells[0].piece.value_or(Piece{});
    CHECK(distance_between(shown.entry, {3, 0}) == 0);
    CHECK(distance_between(shown.points.at(1), {1, 0}) == 0);
    CHECK(distance_between(turned.lines[0].from, {2, 0}) == 0);
    CHECK(distance_between(turned.lines[0].to, {0, 4}) == 0);
    CHECK(distance_between(turned.labels[0].center, {0, 1}) == 0);
}

} // namespace kansosen::test
