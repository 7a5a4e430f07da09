#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/plugins/view_reader.hpp"

#include <kansosen/sdk/detail/view_export.hpp>

#include <cmath>

namespace kansosen::test {
namespace {

using Drawing = std::function<ks_status(const ks_canvas&)>;

// Reads the view of an Othello that draws something else.
View read_drawing(const Drawing& given) {
    static const Drawing* drawing = nullptr;
    drawing = &given;
    ks_game game = othello().table();
    game.view = [](const ks_position*, Seat, const ks_canvas* canvas) {
        return (*drawing)(*canvas);
    };
    return read_view(Position::parse(game, othello_line().start().text()), 0);
}

View read_as_drawn(const View& view) {
    return read_drawing([&](const ks_canvas& canvas) {
        detail::draw(view, canvas);
        return KS_OK;
    });
}

const Cell plain_cell{.bounds = {0, 0, 1, 1}};

} // namespace

TEST_CASE("A game's view reaches the host whole") {
    const View view = read_view(othello_line("f5").current(), 1);
    CHECK(view.viewer == 1);
    REQUIRE(view.cells.size() == 64);
    CHECK(view.cells[37].name.english() == "f5, black disc");
    CHECK(view.cells[37].piece.value().owner == 0);
    CHECK(view.cells[37].target == 37);
    CHECK(view.labels.size() == 16);
}

TEST_CASE("A cell that cannot be drawn is refused, naming the game and the fault") {
    const Rect unit = plain_cell.bounds;
    const std::vector<std::pair<Cell, std::string>> faults{
        {{.bounds = {0, 0, 0, 1}}, "a size"},
        {{.bounds = {0, 0, 1, INFINITY}}, "a size"},
        {{.bounds = {NAN, 0, 1, 1}}, "a coordinate"},
        {{.bounds = unit, .shape = 9}, "a cell of unknown shape"},
        {{.bounds = unit, .shape = KS_CELL_POLYGON}, "a polygon that does not have 3"},
        {{unit, KS_CELL_POLYGON, {{0, 0}, {1, 0}, {1, 2}}}, "a polygon that leaves"},
        {{.bounds = unit, .corner_radius = -1}, "a negative corner radius"},
        {{.bounds = unit, .target = -2}, "a negative target"},
        {{.bounds = unit, .text = "\xFF"}, "a text"},
        {{.bounds = unit, .name = std::string(257, 'x')}, "a text"},
        {{.bounds = unit, .piece = Piece{.owner = 2}}, "a piece whose owner"},
        {{.bounds = unit, .piece = Piece{.shape = 9}}, "a piece of unknown shape"},
        {{.bounds = unit, .piece = Piece{.count = 1001}}, "a heap"}};
    for (const auto& [cell, fault] : faults) {
        CHECK_THROWS_WITH(read_as_drawn({.cells = {cell, plain_cell}}),
                          mentions("\"othello\" drew a board with " + fault));
    }
}

TEST_CASE("A view that is empty, too large or unfinished is refused") {
    View view{.cells = std::vector(KS_MAX_CELLS, plain_cell),
              .lines = std::vector<Line>(KS_MAX_DECORATIONS)};
    CHECK_NOTHROW(read_as_drawn(view));
    view.labels.emplace_back();
    CHECK_THROWS_WITH(read_as_drawn(view), mentions("2048 lines and labels"));
    view.cells.push_back(plain_cell);
    CHECK_THROWS_WITH(read_as_drawn(view), mentions("2048 cells"));
    CHECK_THROWS_WITH(read_as_drawn({}), mentions("no cells"));
    CHECK_THROWS_WITH(read_drawing([](const ks_canvas&) { return KS_OK; }), mentions("no size"));
    CHECK_THROWS_WITH(read_drawing([](const ks_canvas&) { return KS_FAILED; }), mentions("failed"));
    const Drawing null_cell = [](const ks_canvas& canvas) {
        canvas.add_cell(canvas.context, nullptr);
        return KS_OK;
    };
    CHECK_THROWS_WITH(read_drawing(null_cell), mentions("a null cell"));
}

} // namespace kansosen::test
