import QtQuick
import QtTest
import Kansosen
import "../harness"

AppCase {
    readonly property string game: "weighted-tictactoe"

    name: "Puzzles"

    function openFromCourse(entry) {
        App.puzzles.pace = 0;
        App.course.open(game);
        press(entry);
        awaitLesson(/^Win as/);
    }

    function playMove(wins) {
        settle();
        const taps = harness.tapsInPuzzle(App.puzzles, wins);
        // The board takes a quick second tap on one target for a slip.
        const before = changes.count;
        tryVerify(() => {
            if (changes.count === before) {
                taps.forEach(tapTarget);
            }
            return changes.count > before;
        }, patience);
        tryVerify(() => App.puzzles.stage !== PuzzleController.Waiting, patience);
    }

    function playItOut() {
        while (App.puzzles.stage === PuzzleController.Asking) {
            playMove(true);
        }
    }

    function saved() {
        return JSON.parse(harness.readFile("puzzles.json")).games[game];
    }

    function test_1_a_puzzle_is_played_out_and_raises_the_rating() {
        openFromCourse("coursePuzzles");
        expectText("puzzleRating", /^Puzzle rating: 400$/);
        playItOut();
        awaitLesson(/^Solved \| You win/);
        expectText("puzzleRatingChange", /^\+\d+$/);
        compare(saved().solved, 1);
        compare(Math.round(saved().rating), App.puzzles.rating);
        pressKeys("N");
        awaitLesson(/^Win as/);
    }

    function test_2_a_failed_daily_puzzle_joins_practice_and_counts_once() {
        openFromCourse("courseDailyPuzzle");
        verify(!lookUp("puzzleAnswer") && !App.puzzles.hasTriedDaily(game));
        playMove(false);
        awaitLesson(/^That lets the win go/);
        tryCompare(App.practice, "dueCount", 1);
        press("puzzleAnswer");
        awaitLesson(/^Play /);
        playItOut();
        awaitLesson(/^You got there/);
        const rating = App.puzzles.rating;

        press("back");
        press("courseDailyPuzzle");
        awaitLesson(/^Win as/);
        playItOut();
        awaitLesson(/^Solved/);
        compare([App.puzzles.rating, saved().failed], [rating, 1]);
        verify(App.puzzles.hasTriedDaily(game));

        goHome();
        App.practice.begin(game);
        find("practicePage");
    }

    function test_3_a_game_without_puzzles_says_so() {
        harness.dropLibrary("sound_game");
        find("setup/sound-game");
        App.puzzles.open("sound-game");
        awaitLesson(/^No puzzle was found/);
        expectText("puzzleNext", /^Look again$/);
    }

    SignalSpy {
        id: changes

        target: App.puzzles
        signalName: "moved"
    }
}
