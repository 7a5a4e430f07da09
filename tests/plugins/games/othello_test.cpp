#include "core/arena/perft.hpp"
#include "core/plugins/view_reader.hpp"

#include "game_trial.hpp"
#include "naive_othello.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

using namespace kansosen;

namespace {

const std::string othello_start =
    "---------------------------OX------XO--------------------------- X";

Game othello() {
    return test::plugins().game("othello");
}

Position othello_after(std::string_view moves) {
    return test::play_moves(othello().set_up({}, 0), moves);
}

// The top rows, with the rest of the board empty.
Position othello_rows(std::string squares, char side) {
    squares.resize(64, '-');
    return othello().parse(squares + ' ' + side);
}

} // namespace

TEST_CASE("Othello's move counts match the published ones") {
    const Position start = othello().set_up({}, 0);
    int depth = 0;
    for (const std::uint64_t leaves : {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288}) {
        CHECK(perft(start, ++depth).leaves == leaves);
    }
}

TEST_CASE("Othello agrees with a naive move generator") {
    Random random(1);
    SECTION("in random games") {
        const Position start = othello().set_up({}, 0);
        for (int game = 0; game < 10'000; ++game) {
            REQUIRE_THAT(test::difference_from_naive_othello(start, random),
                         Catch::Matchers::Equals(""));
        }
    }
    SECTION("from scattered discs, which no game would reach") {
        for (int game = 0; game < 500; ++game) {
            std::string squares(64, '-');
            std::ranges::generate(squares, [&] { return "XOOO--"[random.below(6)]; });
            INFO(squares);
            REQUIRE_THAT(test::difference_from_naive_othello(othello_rows(squares, 'X'), random),
                         Catch::Matchers::Equals(""));
        }
    }
}

TEST_CASE("A short game of Othello, move by move") {
    Position position = othello().set_up({}, 7);
    CHECK(position.text() == othello_start);
    CHECK(position.progress() == 0.0);
    CHECK(test::legal_texts(position) == "c4 d3 e6 f5");

    position = test::play_moves(position, "f5");
    CHECK(position.text() == "---------------------------OX------XXX-------------------------- O");
    CHECK(position.scores() == Scores{4, 1});
    CHECK(test::legal_texts(position) == "d6 f4 f6");

    position = test::play_moves(position, "f6 d3 e3 f3 g5 h5 f4 f7");
    REQUIRE(position.is_over());
    CHECK(position.scores() == Scores{64, 0});
    CHECK(position.outcome() == Outcome{.winner = 0});
    CHECK(position.progress() == 1.0);
}

TEST_CASE("An Othello player without a move must pass") {
    const Position stuck = othello_after("f5 f6 d3 g5 h5 h4 f7 c5 b5 h6");
    CHECK(stuck.to_move() == 0);
    REQUIRE(test::legal_texts(stuck) == "pass");
    CHECK(stuck.is_pass(stuck.legal_moves().front()));

    const Position passed = test::play_moves(stuck, "pass");
    CHECK(passed.text().substr(0, 64) == stuck.text().substr(0, 64));
    CHECK(test::legal_texts(passed) == "a5 e7 f4");
    CHECK(test::play_moves(passed, "f4").scores() == Scores{10, 5});

    const Position last = othello_after("f5 d6 c7 f3 d3 c6 b6 c2 b1 b7 a8 pass");
    CHECK(test::legal_texts(last) == "g2");
    CHECK(test::play_moves(last, "g2").scores() == Scores{64, 0});
}

TEST_CASE("Othello's official score gives empty squares to the winner") {
    CHECK(othello_after("f5 f4 c3 c4 c5 b2 c2 d2 g4 b4 a1 a2 a3 a5 c1 d6 e7 pass e1").scores() ==
          Scores{63, 1});
    const char side = GENERATE('X', 'O');
    CHECK(othello_rows("XX---O", side).scores() == Scores{63, 1});
    CHECK(othello_rows("X---OOO", side).scores() == Scores{1, 63});
    CHECK(othello_rows("X---OOO", side).outcome().winner == 1);
    CHECK(othello_rows("XX---OO", side).scores() == Scores{32, 32});
    CHECK(othello_rows("XX---OO", side).outcome() == Outcome::draw());
}

TEST_CASE("No Othello move wraps round an edge") {
    CHECK(test::legal_texts(othello_rows("------XO", 'X')) == "pass");
    CHECK(othello_rows("-------XO", 'X').is_over());
}

TEST_CASE("Othello reads the usual dialects of a board") {
    const std::string gap(27, '.');
    CHECK(othello().parse(gap + "o*......*o" + gap + "*").text() == othello_start);
    CHECK(othello().parse(gap + "\nWb ------\tBw" + gap + " b;\r\n").text() == othello_start);
    CHECK(othello().parse(gap + "ox......xo" + gap + " w ;").to_move() == 1);
}

TEST_CASE("A bad Othello position is refused with its cause") {
    const std::string squares = othello_start.substr(0, 64);
    CHECK_THROWS_WITH(othello().parse(""), mentions("65 characters, not 0"));
    CHECK_THROWS_WITH(othello().parse(othello_start + "X"), mentions("65 characters, not 66"));
    CHECK_THROWS_WITH(othello().parse(squares), mentions("side to move is missing"));
    CHECK_THROWS_WITH(othello().parse(squares + " -"), mentions("must be X or O"));
    CHECK_THROWS_WITH(othello().parse("--●" + squares), mentions("3 of the position is \"●\""));
    CHECK_THROWS_WITH(othello().parse(othello_start + "; f5"), mentions("\";\""));
}

TEST_CASE("Othello has one fair start") {
    CHECK_NOTHROW(othello().check_start(othello().parse(othello_start), {}));
    CHECK_THROWS_WITH(othello().check_start(othello_after("f5 d6"), {}), mentions("d4 and e5"));
    CHECK_THROWS(othello().check_start(othello_rows(othello_start, 'O'), {}));
}

TEST_CASE("Othello's squares are named for screen readers") {
    const View view = read_view(othello().set_up({}, 0), 0);
    REQUIRE(view.cells.size() == 64);
    CHECK(view.cells[19].name.english() == "d3, empty");
    CHECK(view.cells[27].name.english() == "d4, white disc");
    CHECK(view.cells[28].name.english() == "e4, black disc");
    CHECK(view.cells[28].piece.value_or(Piece{}).owner == 0);
    CHECK(view.labels.size() == 16);
    CHECK(view.lines.size() == 4);
}

TEST_CASE("Othello's evaluation likes a corner and dislikes the square next to an empty one") {
    const auto with_black_disc_on = [](int square) {
        std::string text = othello_after("f5 d6 c3 d3").text();
        text[square] = 'X';
        return test::evaluation_of(othello().parse(text));
    };
    const int plain = test::evaluation_of(othello_after("f5 d6 c3 d3"));
    CHECK(with_black_disc_on(63) > plain + 500);
    CHECK(with_black_disc_on(54) < plain - 300);
}

TEST_CASE("Balanced starts vary, are eight moves in, and are starts only with their option") {
    const Game game = test::plugins().game("othello");
    const OptionValues balanced{{"balanced", "true"}};
    std::set<std::string> starts;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Position start = game.set_up(balanced, seed);
        starts.insert(start.text());
        CHECK(start.to_move() == 0);
        CHECK(start.scores()[0] + start.scores()[1] == 12);
        CHECK_NOTHROW(game.check_start(start, balanced));
        CHECK_THROWS(game.check_start(start, {}));
    }
    CHECK(starts.size() > 90);
    CHECK_THROWS_WITH(game.check_start(game.set_up({}, 0), balanced), mentions("balanced"));
    CHECK(game.variant({{"balanced", "false"}}) == game.variant({}));
    CHECK(game.variant_name(game.variant(balanced)) == "Balanced start");
}
