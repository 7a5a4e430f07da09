#include "core/plugins/view_reader.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

Game gomoku() {
    return plugins().game("gomoku");
}

Position gomoku_with_swap(std::string_view moves) {
    return play_moves(gomoku().set_up({{"swap", "true"}}, 0), moves);
}

// The slashes keep a row from wrapping round.
bool has_five_in_text(const std::string& rows, std::size_t width) {
    for (const std::size_t step : {std::size_t{1}, width - 1, width, width + 1}) {
        for (std::size_t first = 0; first + 4 * step < rows.size(); ++first) {
            const std::string five{rows[first], rows[first + step], rows[first + 2 * step],
                                   rows[first + 3 * step], rows[first + 4 * step]};
            if (five == "XXXXX" || five == "OOOOO") {
                return true;
            }
        }
    }
    return false;
}

Successors naive_gomoku(const std::string& rows) {
    const std::size_t width = rows.find('/') + 1;
    if (has_five_in_text(rows, width)) {
        return {};
    }
    const char stone = std::ranges::count(rows, 'X') > std::ranges::count(rows, 'O') ? 'O' : 'X';
    Successors successors;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (rows[at] == '-') {
            const auto letter = static_cast<char>('a' + at % width);
            (successors[letter + std::to_string(width - 1 - at / width)] = rows)[at] = stone;
        }
    }
    return successors;
}

} // namespace

TEST_CASE("Gomoku agrees with a search of the board's text") {
    check_against(naive_gomoku, gomoku().set_up({}, 0), 20);
    check_against(naive_gomoku, gomoku().set_up({{"size", "15"}}, 0), 2);
}

TEST_CASE("Six in a row win gomoku, and the line is drawn through them all") {
    const Position end = play_moves(gomoku().set_up({}, 0), "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    CHECK(end.outcome() == Outcome::won_outright(0));
    const Line line = read_view(end, 0).lines.back();
    CHECK(line.animated);
    CHECK(std::lround(line.to.x - line.from.x) == 5);
}

TEST_CASE("In gomoku's swap opening, the second player chooses a colour") {
    CHECK(move_counts(gomoku_with_swap("e5 e6"), 3) ==
          std::vector<std::uint64_t>{79, 79UL * 79, 79UL * (78 * 77 + 78)});
    CHECK(gomoku_with_swap("e5").to_move() == 0);
    CHECK(gomoku_with_swap("e5 e6").to_move() == 0);
    CHECK(gomoku_with_swap("e5 e6 d5").to_move() == 1);
    CHECK(gomoku_with_swap("e5 e6 d5 a1 c5 a3 b5 a7 f5").outcome().winner == 0);
    CHECK(gomoku_with_swap("e5 e6 d5 swap a1 c5 a3 b5 a7 f5").outcome().winner == 1);
    CHECK(gomoku_with_swap("e5 e6 d5 a1").text() ==
          play_moves(gomoku().set_up({}, 0), "e5 e6 d5 a1").text());

    const Position swapped = gomoku_with_swap("e5 e6 d5 swap");
    CHECK(swapped.to_move() == 0);
    CHECK(swapped.legal_moves().size() == 78);
    const Piece centre = read_view(swapped, 0).cells.at(40).piece.value();
    CHECK(centre.owner == 1);
    CHECK(centre.color == KS_COLOR_SEAT_0);
}

TEST_CASE("An impossible gomoku position is refused with the cause") {
    const auto [rows, word, cause] = GENERATE(table<std::string, const char*, const char*>({
        {"---------", "", "9 or 15 rows"},
        {"---------/--------", "", "Expected 9"},
        {"O--------/---------", "", "as many stones"},
        {"XXXXX----/OOOOO----", "", "after five in a row"},
        {"XX-------/OO-------", " swap", "up to three stones"},
        {"X--------/---------", " swapped", "three or more"},
    }));
    std::string text = rows;
    for (int row = 0; row < 7; ++row) {
        text += "/---------";
    }
    CHECK_THROWS_WITH(gomoku().parse(text + word), mentions(cause));
}

} // namespace kansosen::test
