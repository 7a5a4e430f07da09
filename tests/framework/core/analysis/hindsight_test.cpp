// What makes a review true and repeatable: symmetry, second looks, and what flows back.
#include "framework/core/analysis/reviewer.hpp"

#include "core/analysis/lessons.hpp"
#include "core/review/review_wording.hpp"

namespace kansosen::test {
namespace {

std::vector<double> costs_of(const AnalysedGame& review) {
    std::vector<double> costs;
    costs.reserve(review.line().length());
    for (std::size_t ply = 0; ply < review.line().length(); ++ply) {
        costs.push_back(review.verdict(ply).value().cost);
    }
    return costs;
}

// `turn` changes the text of a move.
template <class Turn> LineOfPlay turned_line(const LineOfPlay& line, Turn turn) {
    LineOfPlay image = line.up_to(0);
    for (const PlayedMove& played : line.moves()) {
        image.play(played.is_pass ? played.text : turn(played.text));
    }
    return image;
}

MoveValue guessed(Move move, double expected, std::uint32_t depth = 4) {
    return {.move = move,
            .unit = KS_UNIT_PROBABILITY,
            .depth = depth,
            .value = expected,
            .expected = expected,
            .line = {move}};
}

} // namespace

TEST_CASE("A game's symmetries are found from its board and its rules") {
    const auto count = [](const Position& start) { return Symmetries(start).count(); };
    CHECK(count(othello().set_up({}, 1)) == 3);
    CHECK(count(plugins().game("connect-four").set_up({}, 1)) == 1);
    CHECK(count(plugins().game("breakthrough").set_up({}, 1)) == 1);
    CHECK(count(plugins().game("kalah").set_up({}, 1)) == 0);
    CHECK(count(strangers().game("gomoku9").set_up({}, 1)) == 7);
    CHECK(count(tictactoe().parse("1 2 1 3 4 3 5 7 5")) == 1);
    CHECK(count(tictactoe().parse("1 2 3 4 5 6 7 8 9")) == 0);
}

TEST_CASE_METHOD(Reviewer, "A turned Othello game gets the same grades, on every run") {
    const LineOfPlay line = random_line(othello(), GENERATE(1, 2), 14);
    const auto half_turn = [](const std::string& move) {
        return std::string{static_cast<char>('a' + 'h' - move[0]),
                           static_cast<char>('1' + '8' - move[1])};
    };
    const auto diagonal = [](const std::string& move) {
        return std::string{static_cast<char>('a' + move[1] - '1'),
                           static_cast<char>('1' + move[0] - 'a')};
    };
    const char* ai = GENERATE("othello-engine:depth=4", "mcts:nodes=40");
    const AnalysedGame first = review(line, ai);
    CHECK(first.verdict(0)->grade == Grade::best);
    CHECK(costs_of(review(turned_line(line, half_turn), ai)) == costs_of(first));
    CHECK(costs_of(review(turned_line(line, diagonal), ai)) == costs_of(first));
    CHECK(review(line, ai).findings() == first.findings());
}

TEST_CASE_METHOD(Reviewer, "The graph never jumps without a move to blame") {
    const Game game = plugins().game(GENERATE("othello", "kalah", "connect-four", "breakthrough"));
    const AnalysedGame found = review(random_line(game, GENERATE(1, 2), 200), "alphabeta:depth=2");
    for (std::size_t ply = 0; ply < found.line().length(); ++ply) {
        CAPTURE(game.id(), ply);
        const double step = found.chances(ply + 1)->for_seat_0 - found.chances(ply)->for_seat_0;
        const double gain = found.line().moves()[ply].seat == 0 ? step : -step;
        CHECK(gain < 0.051);
        CHECK((gain > -0.12 || found.verdict(ply)->is_mistake()));
    }
}

TEST_CASE("A move is looked at again before it is blamed") {
    const Position start = plugins().game("connect-four").set_up({}, 1);
    Findings findings{.first_look = {guessed(3, 0.7), guessed(0, 0.4), guessed(1, 0.3)}};
    CHECK(settle(start, findings, {.played = 3}, 1).doubts.empty());
    REQUIRE(settle(start, findings, {.played = 0}, 1).doubts == std::vector<Move>{0, 3});

    findings.second_looks[{0, 3}] = {guessed(0, 0.6, 6), guessed(3, 0.55, 6)};
    const Settlement second = settle(start, findings, {.played = 0}, 1);
    CHECK(second.doubts.empty());
    CHECK(second.moves.judge(0).grade == Grade::best);
    CHECK(settle(start, findings, {.played = 3}, 1).moves.best().move == 3);
}

TEST_CASE("A move that is found later to win is not blamed, and one that fails is doubted") {
    const Position start = plugins().game("connect-four").set_up({}, 1);
    const Findings findings{.first_look = {guessed(3, 0.7), guessed(2, 0.69), guessed(0, 0.2)}};
    const Settlement vindicated =
        settle(start, findings, {.played = 0, .hindsight = guessed(0, 0.95, 9)}, 1);
    CHECK(vindicated.doubts.empty());
    CHECK(vindicated.moves.outlook().expected == 0.95);
    CHECK(settle(start, findings, {.played = 3, .hindsight = guessed(3, 0.1, 9)}, 1).doubts ==
          std::vector<Move>{0, 2, 3});
}

TEST_CASE("When a move is proved to lose on points, every unproved rival is looked at again") {
    const auto in_points = [](Move move, double margin) {
        MoveValue value = guessed(move, expected_from(margin / 5));
        value.unit = KS_UNIT_POINTS;
        value.value = margin;
        return value;
    };
    MoveValue lost = in_points(3, -2);
    lost.proof = KS_PROOF_MARGIN;
    lost.verdict = KS_LOSS;
    const Findings findings{.first_look = {in_points(3, -2), in_points(2, -3), in_points(0, -9)}};
    const Position start = plugins().game("connect-four").set_up({}, 1);
    CHECK(settle(start, findings, {.played = 3, .hindsight = lost}, 64).doubts ==
          std::vector<Move>{0, 2});
}

TEST_CASE_METHOD(Reviewer, "The same move missed turn after turn is one lesson") {
    const Game game = plugins().game("connect-four");
    const AnalysedGame found =
        review(MoveListFormat(game).read("a b a c a g g f f b b"), "alphabeta:depth=2");
    const std::vector<Lesson> lessons = lessons_for(found, 0);
    REQUIRE_FALSE(lessons.empty());
    CHECK(lessons.size() <= most_lessons);
    CHECK(std::ranges::is_sorted(lessons, std::greater(), &Lesson::cost));
    const auto run = std::ranges::find(lessons, Lesson::Link::same_move, &Lesson::link);
    REQUIRE(run != lessons.end());
    CHECK(run->plies == std::vector<std::size_t>{6, 8, 10});
    CHECK_THAT(lesson_title(found, *run), mentions("Moves 7 to 11 kept missing"));
}

TEST_CASE_METHOD(Reviewer, "Ignoring a threat is a lesson even in a game that was lost") {
    const AnalysedGame found =
        review(MoveListFormat(plugins().game("connect-four")).read("a d a d b d g d"));
    CHECK(found.verdict(6)->grade == Grade::inaccuracy);
    CHECK(std::ranges::count(lessons_for(found, 0), 6U, &Lesson::ply) == 1);
}

TEST_CASE_METHOD(Reviewer, "A win in one is never explained as a threat for later") {
    const auto first_code = [&](const char* moves, std::size_t ply) {
        const LineOfPlay line = MoveListFormat(plugins().game("connect-four")).read(moves);
        return review(line, "alphabeta:depth=2").reasons(line, ply).at(0).reason.code;
    };
    CHECK(first_code("a b c g b b c e f c a e c d c b b b d", 17) == "win-missed");
    CHECK(first_code("a e b e e b e b b b c d a c e d", 14) == "threat-ignored");
}

TEST_CASE_METHOD(Reviewer, "A win that has been played is never blamed, in a stranger's game") {
    const LineOfPlay line =
        MoveListFormat(strangers().game("gomoku9")).read("c2 i1 d2 e5 e2 h7 f2 f5 b2");
    const AnalysedGame found = review(line);
    CHECK(found.verdict(6)->grade == Grade::best);
    CHECK(found.verdict(6)->played.verdict == KS_WIN);
}

TEST_CASE_METHOD(Reviewer, "After the wrong choice of side, the choice is the first lesson") {
    const LineOfPlay line = MoveListFormat(tictactoe()).read("0 0 0 0 1 0 0 0 0 ; b2 a1");
    const AnalysedGame found = review(line, nullptr, {.chooser = 1});
    CHECK(lessons_for(found, 1).at(0).link == Lesson::Link::choice_of_side);
    CHECK(performance_of(found, 1).accuracy < 50);
    CHECK(lessons_for(found, 0).empty());
    CHECK(performance_of(review(line), 1).accuracy == 100);
}

} // namespace kansosen::test
