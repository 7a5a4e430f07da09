#include "core/board/move_numbers.hpp"
#include "core/plugins/view_reader.hpp"
#include "core/record/move_list.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {

TEST_CASE("Moves can be numbered where they place pieces that stay") {
    const auto can_number = [](const Game& game) {
        return places_lasting_pieces(game.set_up({}, 1));
    };
    CHECK(can_number(plugins().game("othello")));
    CHECK(can_number(plugins().game("connect-four")));
    CHECK(can_number(plugins().game("weighted-tictactoe")));
    CHECK(can_number(strangers().game("gomoku9")));
    CHECK_FALSE(can_number(plugins().game("breakthrough")));
    CHECK_FALSE(can_number(plugins().game("kalah")));
}

TEST_CASE("A disc keeps its number when it is flipped, and in a diagram its colour too") {
    constexpr std::size_t f5 = 37;
    constexpr std::size_t e5 = 36;
    const LineOfPlay line = MoveListFormat(plugins().game("othello")).read("f5 f4 e3 f6");
    const View board = numbered_view(read_view(line.current(), 0), placements_in(line, 0));
    CHECK(board.cells.at(f5).piece.value().label == "1");
    CHECK(board.cells.at(f5).piece.value().owner == 1);
    const View diagram = diagram_view(line, 0);
    CHECK(diagram.cells.at(f5).piece.value().label == "1");
    CHECK(diagram.cells.at(f5).piece.value().owner == 0);
    CHECK(diagram.cells.at(e5).piece.value().label.empty());
}

TEST_CASE("A forced pass takes no number, and a dropped disc has its number where it lands") {
    constexpr std::size_t g2 = 14;
    const LineOfPlay passed =
        MoveListFormat(plugins().game("othello")).read("f5 d6 c7 f3 d3 c6 b6 c2 b1 b7 a8 pass g2");
    CHECK(placements_in(passed, 0).size() == 12);
    CHECK(placements_in(passed, 0).at(g2).number == 12);

    const Game game = plugins().game("connect-four");
    LineOfPlay column(game, game.set_up({}, 1));
    column.play(Move{3});
    column.play(Move{3});
    std::map<std::string, float> depths;
    for (const Cell& cell : diagram_view(column, 0).cells) {
        if (cell.piece) {
            depths[cell.piece->label] = cell.bounds.y;
        }
    }
    CHECK(depths.size() == 2);
    CHECK(depths.at("1") > depths.at("2"));
}

} // namespace kansosen::test
