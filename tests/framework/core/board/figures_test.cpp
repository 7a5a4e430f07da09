#include "core/plugins/path_data.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"

#include <kansosen/sdk/detail/view_export.hpp>

#include <cmath>

namespace kansosen::test {
namespace {

std::string ends_of(std::string_view path) {
    std::string text;
    for (const PathStep& step : parse_path(path)) {
        text += "MLCZ"[static_cast<int>(step.kind)] + std::to_string(std::lround(step.end.x)) +
                "," + std::to_string(std::lround(step.end.y));
    }
    return text;
}

Piece read_back(const Piece& piece) {
    return read_piece(board_game("wedges").table(), *detail::AbiPiece(piece).get());
}

} // namespace

TEST_CASE("Path data is read as SVG defines it") {
    CHECK(ends_of("M10,20 30 40H50V60z") == "M10,20L30,40L50,40L50,60Z10,20");
    CHECK(ends_of("m10 20 5-5h+10v.9.9Zl1 1") == "M10,20L15,15L25,15L25,16L25,17Z10,20L11,21");
    const PathStep curve = parse_path("M0 0q30 60 90 0").back();
    CHECK(curve.controls[0].x == Approx(20));
    CHECK(curve.controls[1].x == Approx(50));
    CHECK(curve.controls[1].y == Approx(40));
}

TEST_CASE("Arcs follow their ellipses") {
    CHECK(ends_of("M10 50A40 40 0 0 1 90 50") == "M10,50C22,22C50,10C78,22C90,50");
    CHECK(ends_of("M10 50a1 1 0 0080 0") == "M10,50C22,78C50,90C78,78C90,50");
    CHECK(ends_of("M50 10A40 20 90 0 1 50 90") == "M50,10C64,22C70,50C64,78C50,90");
    CHECK(ends_of("M50 10A40 40 0 1 0 90 50") == "M50,10C13,35C22,78C65,87C90,50");
    CHECK(parse_path("M10 50A40 40 0 0 1 90 50")[1].controls[0].y ==
          Approx(50 - 40 * 0.26522).margin(0.01));
}

TEST_CASE("A piece that cannot be drawn is refused with the cause") {
    const auto expect_refusal = [](const Piece& piece, const char* cause) {
        CHECK_THROWS_WITH(read_back(piece), mentions(cause));
    };
    const auto drawn = [](std::string path) { return Piece{.figures = {{std::move(path)}}}; };
    expect_refusal(drawn(""), "does not begin with M");
    expect_refusal(drawn("M0 0L5"), "lacks a number, at byte 6");
    expect_refusal(drawn("M0 0S1 1 2 2"), "a command other than");
    expect_refusal(drawn("M0 0Z5"), "a command other than");
    expect_refusal(drawn("M0 0L101 0"), "leaves the square");
    expect_refusal(drawn("M0 0Q50 -40 100 0"), "leaves the square");
    expect_refusal(drawn("M0 0A1 1 0 2 0 5 5"), "flag");
    expect_refusal(drawn("M0 123456"), "too many digits");
    expect_refusal(drawn("M0 0" + std::string(1021, ' ')), "longer than 1024");
    expect_refusal({.figures = std::vector<Figure>(9, {"M0 0"})}, "more than 8 figures");
    expect_refusal({.figures = {{.path = "M0 0", .stroke_width = -1}}}, "stroke");
    expect_refusal({.shape = KS_PIECE_FIGURE}, "lacks its figures");
    expect_refusal({.facing = NAN}, "360 degrees");
    expect_refusal({.scale = 2}, "scale");
}

TEST_CASE("A piece from before figures were added has no count unless it is a heap") {
    const detail::AbiPiece today(Piece{.count = 3, .scale = 0.5F});
    ks_piece old = *today.get();
    old.size = offsetof(ks_piece, figures);
    const Game game = board_game("wedges");
    CHECK(read_piece(game.table(), *today.get()).count == 3);
    CHECK(read_piece(game.table(), old).count == 0);
    CHECK(read_piece(game.table(), old).scale == 1);
}

} // namespace kansosen::test
