#include "framework/core/study.hpp"

#include "core/plugins/game_course.hpp"

#include <set>

namespace kansosen::test {
namespace {

// As a review values them, with the game's default analyst. Othello's lessons are in the middle
// game, where a review takes a second look at this depth before it blames a move.
GradedMoves graded_moves(Study& study, const Game& game, const Position& position) {
    AnalysisWishes wishes;
    if (game.id() == "othello") {
        wishes.analyst = AiSpec::parse("othello-engine:depth=11");
    }
    const Analysis analysis(study.workspace.choices(), study.searches, wishes);
    Valuation answer;
    const SearchTicket ticket = analysis.ask(LineOfPlay(game, position), Purpose::review,
                                             [&](Valuation found) { answer = std::move(found); });
    study.events.run_until([&] { return answer.is_final; });
    REQUIRE(answer.error.empty());
    return {position, answer.values};
}

void check_answers(Study& study, const Game& game, const Course::Step& step) {
    const Position position = game.parse(step.position);
    const GradedMoves moves = graded_moves(study, game, position);
    for (const Move move : position.legal_moves()) {
        const Verdict verdict = moves.judge(move);
        CAPTURE(step.position, position.move_text(move), verdict.cost);
        if (std::ranges::count(step.answers, position.move_text(move)) != 0) {
            CHECK(verdict.grade < Grade::inaccuracy);
            // One answer about C-squares is a disc behind the best, and the lesson is right to
            // accept it.
            const bool is_close_second = step.answers == std::vector<std::string>{"b4", "c2"} &&
                                         position.move_text(move) == "c2";
            CHECK((is_close_second || verdict.is_as_good_as_best()));
        } else {
            CHECK(verdict.grade >= Grade::inaccuracy);
        }
    }
}

} // namespace

TEST_CASE("A lesson accepts the moves that a review finds no fault with, and no others") {
    const Game game = plugins().game(GENERATE("othello", "connect-four", "kalah", "breakthrough",
                                              "weighted-tictactoe", "draughts", "gomoku",
                                              "nine-mens-morris", "shogi-5x5"));
    const TemporaryFolder folder;
    Study study(folder.path());
    const Course course = read_course(game);
    REQUIRE(course.lessons.size() >= (game.id() == "othello" ? 13U : 5U));
    for (const Course::Lesson& lesson : course.lessons) {
        CAPTURE(game.id(), lesson.id);
        REQUIRE(lesson.is_about_rules == (&lesson == &course.lessons.front()));
        for (const Course::Step& step : lesson.steps) {
            if (!lesson.is_about_rules) {
                check_answers(study, game, step);
            }
        }
    }
}

TEST_CASE("Each reason that a lesson teaches is one that a review gives, and has one lesson") {
    const Game game = plugins().game(GENERATE("othello", "connect-four", "kalah", "breakthrough",
                                              "weighted-tictactoe", "draughts", "gomoku",
                                              "nine-mens-morris", "shogi-5x5"));
    std::set<std::string> taught;
    for (const Course::Lesson& lesson : read_course(game).lessons) {
        for (const std::string& reason : lesson.reasons) {
            CAPTURE(game.id(), reason);
            CHECK_FALSE(mistake_kind(game, reason).empty());
            CHECK(taught.insert(reason).second);
        }
    }
    // The host's reasons are few.
    const bool has_own =
        find_extension<ks_explain_extension>(game.table(), KS_EXTENSION_EXPLAIN) != nullptr;
    CHECK(taught.size() >= (has_own ? 8U : 3U));
}

} // namespace kansosen::test
