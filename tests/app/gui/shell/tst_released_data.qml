import QtQuick
import Kansosen
import "../harness"

// The app starts on a copy of tests/released/format-1/app. AppCase's cleanup fails on any notice.
AppCase {
    name: "ReleasedData"

    // AppCase's own would empty the folder and change the settings.
    function init() {
        settle();
    }

    function test_settings() {
        const settings = App.settings;
        compare([settings.dark, settings.textSize, settings.legalMoves, settings.animations], [false, 1, false, false]);
        compare([settings.coach, settings.volume, settings.languageNames[settings.language]], [true, 30, "English"]);
        compare([window.width, window.height], [420, 800]);

        find("game/kalah");
        verify(!lookUp("game/breakthrough"), "its library is turned off");
        press("setup/othello");
        const opponent = App.setup.opponent;
        compare([opponent.names[opponent.index], find("side").current], ["Corner hunter", 1]);
        press("closeSheet");
        press("pluginsTab");
        awaitValue(() => find("analyst/othello/holder").text, "Planner");
    }

    function test_saved_game() {
        awaitValue(() => rows("unfinished", "recordId", "title", "players"), [["bbeb79ef-5a60-4b68-acf4-a107f327712a", "Othello", "Corner hunter"]]);
        press("continue");
        awaitTurn();
        compare(harness.moves(App.play), "e6 f4 d3");
        compare([App.play.display.nearSeat.seat, App.play.display.farSeat.name], [1, "Corner hunter"]);
    }

    function test_results_with_the_one_that_was_undelivered() {
        press("statsTab");
        awaitValue(() => rows("pastGame", "title", "players", "outcome", "assisted"), [
            ["Weighted tic-tac-toe", "Random", "You resigned", false],
            ["Weighted tic-tac-toe", "Planner, level 6", "Blue wins 1–0", false],
            ["Othello", "Specialist, level 2", "You win 64–0", false],
            ["Weighted tic-tac-toe", "Planner, level 2", "You win with three in a row", true],
            ["Connect Four", "Two people", "Red wins with four in a row", false]]);
        awaitValue(() => harness.filesIn("undelivered"), []);
        awaitValue(() => rows("total", "opponent", "wins", "draws", "losses"),
            [["Specialist, level 2", 1, 0, 0], ["Planner, level 6", 0, 0, 1], ["Random", 0, 0, 1]]);
        press("assistance/1");
        awaitValue(() => rows("total", "opponent", "wins", "draws", "losses"), [["Planner, level 2", 1, 0, 0]]);
        press("assistance/0");
    }

    function test_summary() {
        press("statsTab");
        awaitValue(() => App.progress.gameNames.includes("Othello"), true);
        App.progress.gameIndex = App.progress.gameNames.indexOf("Othello");
        awaitValue(() => Array.from(App.progress.accuracy, accuracy => accuracy.toFixed(0)), ["76"]);
    }

    // Its values name no analyst, so they are found again.
    function test_review_and_variation() {
        press("statsTab");
        press("pastGame/2");
        awaitReview();
        compare(harness.reviewedMoves(App.review), "f5 f6 d3 e3 f3 g5 h5 f4 f7");
        compare(find("accuracies").text, "Accuracy: You 76% · White 52%");
        awaitLesson(/^You win 64–0 \| You: .*\nSpecialist, level 2: 1 blunder/);
        press("menu");
        press("menu/moves");
        awaitValue(() => rows("variation", "text"), [["2. d6 → c3"]]);
    }

    function test_import() {
        press("imported");
        awaitValue(() => rows("importedGame", "title", "occasion", "error"), [["Ann – 為則", "Club night · 2024-05", ""]]);
        press("importedGame/0");
        awaitReview();
        compare(harness.reviewedMoves(App.review), "c3 b2");
        awaitLesson(/^You resigned/);
        compare(App.review.heading.ownSeat, 0);
        press("menu");
        press("menu/moves");
        awaitValue(() => rows("variation", "text"), [["1. centre → top left"]]);
    }

    // The second card had been answered rightly once, so it rests for longer.
    function test_cards() {
        awaitValue(() => App.practice.dueCount, 2);
        press("practice");
        for (const [rest, score] of [["tomorrow", "3–0"], ["in 3 days", "1–0"]]) {
            find("giveUp");
            tapTarget(4);
            awaitValue(lesson, `Yes, centre is best | This position comes back ${rest}. | Best is centre. You win ${score}`);
            press("nextCard");
        }
        find("homePage");
    }

    function test_z_nothing_was_set_aside() {
        const setAside = folder => Array.from(harness.filesIn(folder)).filter(name => name.includes("damaged"));
        compare([".", "games", "undelivered"].map(setAside), [[], [], []]);
        compare(harness.readFile("logs/kansosen.log").split("\n").filter(line => /\[(warning|error|critical)\]/.test(line)), []);
    }
}
