#include "core/plugins/view_reader.hpp"

#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

using namespace kansosen;

namespace {

Game tictactoe() {
    return test::plugins().game("weighted-tictactoe");
}

std::vector<std::int64_t> numbers_of(const Position& start) {
    const std::string text = start.text();
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split_words(text)) {
        numbers.push_back(std::stoll(std::string(word)));
    }
    return numbers;
}

// Searches through the game's table, sharing nothing with the generator's solver.
class Solver {
public:
    explicit Solver(const Position& start) : m_stack(10, start) {}

    std::set<Move> winning_first_moves() {
        std::set<Move> wins;
        for (Move cell = 0; cell < 9; ++cell) {
            if (winner_after(0, cell, 0) == 0) {
                wins.insert(cell);
            }
        }
        return wins;
    }

private:
    // `marks` has a bit for each cell of each seat.
    Seat winner_after(int ply, Move cell, unsigned marks) {
        marks |= 1U << (cell + 9 * (ply % 2));
        if (m_known[marks] == 0) {
            m_stack[ply + 1].become_after(m_stack[ply], cell);
            m_known[marks] = static_cast<char>(1 + winner(ply + 1, marks));
        }
        return m_known[marks] - 1;
    }

    Seat winner(int ply, unsigned marks) {
        const Seat mover = m_stack[ply].to_move();
        if (mover == nobody) {
            return m_stack[ply].outcome().winner;
        }
        for (const Move cell : m_stack[ply].legal_moves()) {
            if (winner_after(ply, cell, marks) == mover) {
                return mover;
            }
        }
        return other(mover);
    }

    std::vector<Position> m_stack;
    std::string m_known = std::string(1U << 18U, 0); // The winner plus 1.
};

std::set<Move> winning_moves(const std::string& board) {
    return Solver(tictactoe().parse(board)).winning_first_moves();
}

std::string repeated(const std::string& number, int times) {
    return times == 0 ? "" : number + " " + repeated(number, times - 1);
}

} // namespace

TEST_CASE("Known tic-tac-toe boards have their known winners") {
    CHECK(winning_moves("0 0 0\n0 1 0\n0 0 0") == std::set{4});
    CHECK(winning_moves("-1 1 0\n-4 -2 -5\n-4 -1 -5").empty());
    CHECK(winning_moves(repeated("1", 9)).size() == 9);
    CHECK(winning_moves(repeated("-1", 9)).empty());
    CHECK_FALSE(winning_moves(repeated("1000000000", 8) + "999999999").empty());
    CHECK(winning_moves(repeated("-1000000000", 8) + "-999999999").empty());
}

TEST_CASE("A short game of tic-tac-toe, move by move") {
    Position position = tictactoe().parse("1 2 3 4 5 6 7 8 9");
    CHECK(position.move_name(2, "en") == "top right");
    CHECK(position.move_text(2) == "c1");

    position = test::play_moves(position, "a1 b2");
    CHECK(position.text() == "1 2 3 4 5 6 7 8 9 X---O----");
    CHECK(position.scores() == Scores{1, 5});
    CHECK(test::legal_texts(position) == "a2 a3 b1 b3 c1 c2 c3");

    position = test::play_moves(position, "b1 c3 c1");
    REQUIRE(position.is_over());
    CHECK(position.scores() == Scores{6, 14});
    CHECK(position.outcome() == Outcome::won_outright(0));
    CHECK(position.win_reason("en") == "three in a row");
}

TEST_CASE("A full tic-tac-toe board goes to the higher total, unless the last move makes a line") {
    const Position start = tictactoe().parse(repeated("-1000000000", 8) + "-999999999");
    const Position counted = test::play_moves(start, "a1 b1 c1 b2 a2 c2 b3 a3 c3");
    CHECK(counted.scores() == Scores{-4'999'999'999, -4'000'000'000});
    CHECK(counted.outcome() == Outcome{.winner = 1});
    CHECK(test::play_moves(start, "a1 b1 c1 a2 b2 c2 b3 a3 c3").outcome() ==
          Outcome::won_outright(0));
}

TEST_CASE("Tic-tac-toe puzzles are of the kind asked for") {
    constexpr int boards = 200;
    const std::string kind = GENERATE("easy", "normal", "hard");
    std::set<std::string> distinct;
    int won_by_blue = 0;
    for (std::uint64_t seed = 0; seed < boards; ++seed) {
        const Position start = tictactoe().set_up({{"puzzle", kind}}, seed);
        INFO(kind << ": " << start.text());
        const std::vector<std::int64_t> numbers = numbers_of(start);
        REQUIRE(std::ranges::min(numbers) >= -1000);
        REQUIRE(std::ranges::max(numbers) <= 999);

        const std::set<Move> wins = Solver(start).winning_first_moves();
        REQUIRE((wins.size() >= 4) == (kind == "easy"));
        const bool obvious_move_wins = std::ranges::any_of(wins, [&](Move cell) {
            return cell == 4 || numbers[cell] == std::ranges::max(numbers);
        });
        REQUIRE_FALSE((kind == "hard" && obvious_move_wins));
        won_by_blue += wins.empty() ? 1 : 0;
        distinct.insert(start.text());
    }
    CHECK(distinct.size() == boards);
    // Three and a half standard deviations of a fair coin.
    CHECK(won_by_blue == Approx(kind == "easy" ? 0 : boards / 2).margin(25));
}

TEST_CASE("A tic-tac-toe start must be unplayed, and of its kind if one is stated") {
    const auto check = [](const std::string& board, const OptionValues& stated) {
        tictactoe().check_start(tictactoe().parse(board), stated);
    };
    const std::string only_centre_wins = "0 0 0 0 1 0 0 0 0";
    CHECK_NOTHROW(check(repeated("1", 9), {}));
    CHECK_NOTHROW(check(only_centre_wins, {{"puzzle", "normal"}}));
    CHECK_NOTHROW(check(repeated("-1", 9), {{"puzzle", "hard"}}));
    CHECK_THROWS_WITH(check(repeated("1", 9), {{"puzzle", "normal"}}), mentions("not a normal"));
    CHECK_THROWS_WITH(check(only_centre_wins, {{"puzzle", "easy"}}), mentions("not an easy"));
    CHECK_THROWS_WITH(check(only_centre_wins, {{"puzzle", "hard"}}), mentions("not a hard"));
    CHECK_THROWS_WITH(check(only_centre_wins + " X--------", {}), mentions("all nine cells free"));
}

TEST_CASE("Tic-tac-toe reads boards as people type them") {
    const auto read = [](const char* text) { return tictactoe().parse(text).text(); };
    CHECK(read("1, 2, 3,\n4,5,6\t+7 8 −9") == "1 2 3 4 5 6 7 8 -9");
    CHECK(read("1 2 3 4 5 6 7 8 9 ---------") == "1 2 3 4 5 6 7 8 9");
    CHECK(read("1 2 3 4 5 6 7 8 9\nx..\n.o.\n...") == "1 2 3 4 5 6 7 8 9 X---O----");
}

TEST_CASE("A bad tic-tac-toe position is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "9 numbers, not 0"},
        {"1 2 3 4 5 6 7 9", "9 numbers, not 8"},
        {"1 2 3 4 5 6 7 8 9 10", "9 numbers, not 10"},
        {"1 2 3 4 5 6 7 8 10", "add up to 46, which is even"},
        {"-1 0 0 0 0 0 0 0 -1", "add up to -2, which is even"},
        {"1 2 3 4 five 6 7 8 9", "\"five\" is not a whole number"},
        {"1 2 3 4 5.5 6 7 8 9", "\"5.5\" is not a whole number"},
        {"1000000001 0 0 0 0 0 0 0 0", "not between -1000000000 and 1000000000"},
        {"1 2 3 4 5 6 7 8 " + std::string(1000, '9'), "Number 9 of the board is too long"},
        {"1 2 3 4 5 6 7 8 9 X---", "Only nine marks"},
        {"1 2 3 4 5 6 7 8 9 X---Q----", "Only nine marks"},
        {"1 2 3 4 5 6 7 8 9 O--------", "0 X and 1 O"},
        {"1 2 3 4 5 6 7 8 9 XX-------", "2 X and 0 O"},
        {"1 2 3 4 5 6 7 8 9 XXXOOO---", "after three in a row"},
        {"1 2 3 4 5 6 7 8 9 XXXOO-O--", "after three in a row"},
        {"1 2 3 4 5 6 7 8 9 OOOXX-XX-", "after three in a row"},
    }));
    CHECK_THROWS_WITH(tictactoe().parse(text), mentions(cause));
}

TEST_CASE("The tic-tac-toe view shows numbers, owners and every winning line") {
    const View start = read_view(tictactoe().parse("-1000 999 0 -7 1000000000 1 1 1 0"), 0);
    CHECK(start.cells[0].text == "−1,000");
    CHECK(start.cells[1].text == "999");
    CHECK(start.cells[4].text == "1,000,000,000");
    CHECK(start.cells[3].name.english() == "middle left, −7");
    CHECK(start.lines.empty());

    const View end = read_view(tictactoe().parse("1 2 3 4 5 6 7 8 9 XOXOXOXOX"), 1);
    CHECK(end.cells[0].name.english() == "top left, 1, red cross");
    CHECK(end.cells[1].piece.value_or(Piece{}).shape == KS_PIECE_RING);
    CHECK(end.cells[0].color != end.cells[1].color);
    CHECK(end.lines.size() == 2);
}
