#include "framework/core/study.hpp"
#include "support/forced_win.hpp"

#include "core/analysis/short_wins.hpp"
#include "core/learn/puzzle_progress.hpp"
#include "core/learn/puzzle_run.hpp"
#include "core/learn/puzzle_stream.hpp"
#include "core/practice/practice.hpp"

namespace kansosen::test {
namespace {

struct Puzzling {
    PuzzleJudges judges(const Game& game) {
        return {game, study.workspace.choices(), study.searches};
    }

    std::optional<WinPuzzle> find(const Game& game, const PuzzleWish& wish) {
        PuzzleFinder finder(judges(game));
        std::optional<WinPuzzle> puzzle;
        finder.find(wish, [&](std::optional<WinPuzzle> found, const std::string& error) {
            CHECK(error.empty());
            puzzle = std::move(found);
        });
        study.events.run_until([&] { return !finder.is_searching(); });
        return puzzle;
    }

    void answer(PuzzleRun& run, Move move) {
        run.play(move);
        while (run.stage() == PuzzleRun::Stage::judging ||
               run.stage() == PuzzleRun::Stage::replying) {
            study.events.run_until(
                [&] { return run.has_pending() || std::exchange(has_news, false); });
            run.play_pending();
        }
    }

    TemporaryFolder folder;
    Study study{folder.path()};
    bool has_news = false;
};

void check_line_wins(const WinPuzzle& puzzle) {
    LineOfPlay line = puzzle.lead_up;
    for (const Move move : puzzle.line) {
        line.play(move);
    }
    REQUIRE(line.current().is_over());
    CHECK(line.current().outcome().winner == puzzle.position().to_move());
    CHECK(std::ranges::count(puzzle.answers(), puzzle.line.at(0)) == 1);
    CHECK(2 * puzzle.answers().size() < puzzle.position().legal_moves().size());
}

} // namespace

TEST_CASE_METHOD(Puzzling, "a puzzle's answers are the moves that win by brute force") {
    for (const Game& game : {tictactoe(), othello(), strangers().game("dots")}) {
        for (const std::uint64_t seed : {1, 2}) {
            const WinPuzzle puzzle = find(game, {.seed = seed}).value();
            const Position& position = puzzle.position();
            CAPTURE(game.id(), position.text());
            check_line_wins(puzzle);
            ForcedWin win(position.to_move());
            for (const Move move : position.legal_moves()) {
                CHECK(win.holds(position.after(move)) ==
                      (std::ranges::count(puzzle.answers(), move) == 1));
            }
        }
    }
}

TEST_CASE_METHOD(Puzzling,
                 "in a wide game without a limit every move that is no answer loses by force") {
    const Game game = strangers().game("gomoku9");
    WinPuzzle puzzle = find(game, {.seed = 2}).value();
    for (std::uint64_t seed = 3; seed < 10 && puzzle.move_limit != 0; ++seed) {
        puzzle = find(game, {.seed = seed}).value();
    }
    REQUIRE(puzzle.move_limit == 0);
    const Position& position = puzzle.position();
    check_line_wins(puzzle);
    ForcedWin loss(other(position.to_move()));
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        CHECK((loss.holds(next, 1) || loss.holds(next, 3)) ==
              (std::ranges::count(puzzle.answers(), move) == 0));
    }
}

TEST_CASE_METHOD(Puzzling, "a puzzle with a limit accepts just the moves that win within it") {
    const Game game = plugins().game("nine-mens-morris");
    const WinPuzzle puzzle = find(game, {.seed = 1, .difficulty = 2, .insists = true}).value();
    REQUIRE(puzzle.move_limit == 2);
    check_line_wins(puzzle);
    const Position& position = puzzle.position();
    std::vector<Move> slow;
    for (const Move move : position.legal_moves()) {
        const bool wins = ForcedWin(position.to_move()).holds(position.after(move), 2);
        CHECK(wins == (std::ranges::count(puzzle.answers(), move) == 1));
        if (!wins && value_of(puzzle.values, move).verdict != KS_LOSS) {
            slow.push_back(move);
        }
    }

    PuzzleRun run(judges(game), puzzle, [&] { has_news = true; });
    answer(run, slow.at(0));
    CHECK(run.is_too_slow());
    CHECK_FALSE(run.card().has_value());
    run.show_answers();
    answer(run, run.shown_answers().at(0));
    answer(run, winning_moves(run.line().current()).at(0));
    CHECK(run.stage() == PuzzleRun::Stage::solved);
}

TEST_CASE_METHOD(Puzzling, "the daily puzzle depends on the date and not on the analyst") {
    const Game game = tictactoe();
    const WinPuzzle usual = find(game, daily_wish(game, "2027-01-31")).value();
    CHECK(find(game, daily_wish(game, "2027-02-01")).value().position().text() !=
          usual.position().text());
    study.workspace.choices().choose_analyst(game, "mcts");
    const WinPuzzle again = find(game, daily_wish(game, "2027-01-31")).value();
    CHECK(again.position().text() == usual.position().text());
    CHECK(again.values == usual.values);
    CHECK(again.difficulty == usual.difficulty);
}

TEST_CASE_METHOD(Puzzling, "every move of a puzzle is refused exactly if it lets the win go") {
    int later_refusals = 0;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const WinPuzzle puzzle = find(tictactoe(), {.seed = seed, .difficulty = 3}).value();
        PuzzleRun run(judges(tictactoe()), puzzle, [&] { has_news = true; });
        run.show_answers();
        CHECK(run.shown_answers().empty());
        while (run.stage() == PuzzleRun::Stage::asking) {
            const Position position = run.line().current();
            if (const std::optional<Move> wrong = move_that(false, position)) {
                later_refusals += run.has_begun() ? 1 : 0;
                answer(run, *wrong);
                REQUIRE(run.stage() == PuzzleRun::Stage::refused);
                CHECK(run.is_lost() ==
                      ForcedWin(other(run.solver())).holds(position.after(*wrong)));
                run.try_again();
                REQUIRE(run.line().current().text() == position.text());
            }
            answer(run, move_that(true, position).value());
        }
        CHECK(run.stage() == PuzzleRun::Stage::solved);
        const PracticeCard card = run.card().value();
        CHECK(attempt_at(card, card.mistake) == Attempt::wrong);
        CHECK(attempt_at(card, puzzle.line.at(0)) == Attempt::right);
    }
    CHECK(later_refusals > 0);
}

TEST_CASE_METHOD(Puzzling, "a stream has the next puzzle ready, and follows the rating") {
    const auto difficulties_at = [&](double rating) {
        int found = 0;
        PuzzleStream stream(
            judges(tictactoe()), 1, [=] { return rating; }, [&] { ++found; });
        stream.prepare();
        std::set<std::string> positions;
        int sum = 0;
        for (int taken = 0; taken < 4; ++taken) {
            study.events.run_until([&] { return found == taken + 2; });
            const WinPuzzle puzzle = stream.take().value();
            CHECK(positions.insert(puzzle.position().text()).second);
            sum += puzzle.difficulty;
        }
        return sum;
    };
    CHECK(difficulties_at(0) < difficulties_at(1500));
}

TEST_CASE_METHOD(Puzzling, "two copies of the program keep each other's puzzle results") {
    Workspace& workspace = study.workspace;
    PuzzleProgress one(folder.path(), workspace.notify(), workspace.disk(), [] {});
    PuzzleProgress two(folder.path(), workspace.notify(), workspace.disk(), [] {});
    one.record({"kalah", 2, true, "2027-01-31"});
    const double raised = one.standing("kalah").rating.value;
    CHECK(raised > PuzzleStanding().rating.value);
    two.record({"kalah", 2, true, "2027-01-31"});
    two.record({"kalah", 2, false});
    one.load();
    CHECK(one.standing("kalah").solved == 1);
    CHECK(one.standing("kalah").failed == 1);
    CHECK(one.standing("kalah").rating.value < raised);

    write_file_atomically(folder / "puzzles.json", replaced(content_of(folder / "puzzles.json"),
                                                            R"("rating":)", R"("rating":9e9,"":)"));
    one.load();
    CHECK(one.standing("kalah").solved == 0);
    CHECK_THAT(study.messages.take(), mentions("puzzles.json"));
}

} // namespace kansosen::test
