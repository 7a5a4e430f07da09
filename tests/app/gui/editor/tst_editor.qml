import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Editor"

    readonly property var tools: ({ black: "tool/0", white: "tool/1", erase: "tool/2", clear: "tool/3", start: "tool/4",
        red: "tool/1", blue: "tool/2" })

    function awaitEditor() {
        tryVerify(() => find("editorPage").onScreen);
        settle();
    }

    function setUpPosition(game) {
        press(`setup/${game}`);
        press("editPosition");
        awaitEditor();
    }

    function editFromMenu() {
        press("menu");
        press("editPosition");
        awaitEditor();
    }

    // What a screen reader says about the target.
    function cell(target) {
        return visibleItems(item => item.target === target && item.description)[0].Accessible.name;
    }

    function drag(from, to) {
        const board = find("board");
        const [start, end] = [from, to].map(target => board.targetCenter(target));
        touchEvent(board).press(0, board, start.x, start.y).commit();
        touchEvent(board).move(0, board, end.x, end.y).commit();
        touchEvent(board).release(0, board, end.x, end.y).commit();
    }

    function startWithTwoPeople() {
        press("playPosition");
        press("mode/1");
        press("startGame");
        tryVerify(() => find("playPage").onScreen);
    }

    function test_a_game_without_an_editor_offers_none() {
        press("setup/kalah");
        find("startGame");
        verify(!lookUp("editPosition"));
        press("startGame");
        press("menu");
        find("howToPlay");
        verify(!lookUp("editPosition"));
    }

    function test_a_draft_outlasts_leaving_and_its_game_outlasts_another() {
        setUpPosition("othello");
        tapTarget(0);
        verify(harness.readFile("preferences.json").includes("kansosen-draft"));
        pressKeys("Esc");
        setUpPosition("othello");
        compare(cell(0), "a1, black disc");
        verify(find("message").note.includes("last draft"));
        harness.screenshot(window, "draft-resumed");
        goHome();

        continueSaved("othello", "f5 d6", "", "");
        editFromMenu();
        compare(cell(0), "a1, empty");
        harness.screenshot(window, "draft-offered");
        pressLabelled("Last draft");
        compare(cell(0), "a1, black disc");
        startWithTwoPeople();
        goHome();
        press("game/kalah");
        find("playPage");
        goHome();
        compare(App.home.unfinished.count, 3);
        setUpPosition("othello");
        compare(cell(0), "a1, empty");
    }

    function test_taps_toggle_and_a_drag_is_one_step() {
        setUpPosition("othello");
        tapTarget(0);
        compare(cell(0), "a1, black disc");
        tapTarget(0);
        compare(cell(0), "a1, empty");
        press(tools.white);
        drag(0, 63);
        compare(find("message").note, "Black 2 · White 8");
        press("undo");
        compare(find("message").note, "Black 2 · White 2");
        press("redo");
        press(tools.erase);
        drag(0, 18);
        compare(find("message").note, "Black 2 · White 5");
        press(tools.clear);
        awaitMessage(/game is over/);
        verify(!find("analysePosition").enabled && !find("playPosition").enabled);
        press(tools.start);
        verify(find("playPosition").enabled);
    }

    function test_changing_the_side_to_move_leaves_the_old_moves_behind() {
        continueSaved("othello", "f5d6c3d3", "", "");
        press("review");
        press("stepBack");
        editFromMenu();
        compare(App.editor.turn, 1);
        press("turn/0");
        startWithTwoPeople();
        compare(harness.moves(App.play), "");
        verify(harness.position(App.play).endsWith(" X"));
        playMoves("c5");
        compare(harness.savedMoves(), "c5");
        compare(harness.filesIn("games").length, 2);
        resign();
        compare(find("message").note, "From an edited position, so not counted");
        compare(harness.results().length, 0);
        compare(harness.savedMoves(), "f5 d6 c3 d3");
    }

    function test_a_fair_start_counts() {
        setUpPosition("othello");
        press("playPosition");
        press("mode/0");
        press("side/0");
        press("startGame");
        playMoves("f5");
        resign();
        compare(harness.results().length, 1);
    }

    function test_a_side_without_a_move_passes() {
        setUpPosition("othello");
        press(tools.clear);
        tapTarget(1);
        press(tools.white);
        tapTarget(0);
        awaitMessage(/^Black has no move and passes$/);
        press("analysePosition");
        awaitReview();
        tryVerify(() => harness.valuesOn(App.review.display.board) === 1, patience);
        press("back");
        startWithTwoPeople();
        playMoves("c1");
        compare(harness.moves(App.play), "pass c1");
    }

    function test_analysis_takes_moves_and_is_help_in_the_open_game() {
        continueSaved("othello", "f5d6", "", "random");
        editFromMenu();
        verify(/assisted/.test(find("message").note));
        tapTarget(0);
        press("analysePosition");
        awaitReview();
        compare(App.review.length, 0);
        tryVerify(() => harness.valuesOn(App.review.display.board) > 1, patience);
        harness.tapsInReview(App.review, "c3").forEach(tapTarget);
        compare(App.review.place, ReviewController.InVariation);
        editFromMenu();
        compare(cell(18), "c3, black disc");
        press("back");
        compare(harness.moves(App.play), "f5 d6");
        resign();
        compare(find("message").note, "Counted as an assisted game");
    }

    function test_analysing_from_a_review_returns_to_its_page() {
        reviewPastGame("weighted-tictactoe", "1 2 3 4 5 6 7 8 9 ; a1 a2 b1 b2 c1", "", "random");
        press("stepBack");
        editFromMenu();
        press("analysePosition");
        awaitReview();
        tryVerify(() => harness.valuesOn(App.review.display.board) === 5, patience);
        press("back");
        find("homePage");
    }

    function test_numbers_and_marks() {
        setUpPosition("weighted-tictactoe");
        pressLabelled("Clear all");
        awaitMessage(/add up to 0/);
        tapTarget(0);
        type("number", "1.5");
        press("setNumber");
        verify(/not a whole number/.test(find("numberMessage").text));
        find("number").text = "−１２";
        press("nextNumber");
        keyClick("7");
        press("changeSign");
        press("setNumber");
        compare([cell(0), cell(1)], ["top left, −12", "top middle, −7"]);
        press(tools.blue);
        tapTarget(4);
        awaitMessage(/Add a red mark/);
        press(tools.red);
        drag(7, 8);
        awaitMessage(/^Blue to move$/);
        press("playPosition");
        press("mode/0");
        press("side/1");
        press("startGame");
        compare(harness.position(App.play), "-12 -7 0 0 0 0 0 0 0 ----O--XX");
        playToTheEnd();
        compare(harness.results().length, 0);
    }

    function test_by_keyboard() {
        setUpPosition("othello");
        window.requestActivate();
        tryVerify(() => window.activeFocusItem);
        for (const key of [Qt.Key_2, Qt.Key_Right, Qt.Key_Right, Qt.Key_Space]) {
            keyClick(key);
        }
        compare(cell(1), "b1, white disc");
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare(cell(1), "b1, empty");
        const reached = new Set();
        for (let step = 0; step < 20; ++step) {
            keyClick(Qt.Key_Tab);
            reached.add(window.activeFocusItem.Accessible.name);
        }
        for (const name of ["White to move", "Swap colours", "Erase", "Redo", "Analyse", "Play"]) {
            verify(reached.has(name), name);
        }
    }

    function test_on_a_small_phone_the_commands_are_in_the_menu() {
        setUpPosition("othello");
        resize(360, 640);
        verify(!lookUp(tools.clear));
        tryVerify(() => find("tools").height >= find("tools").contentHeight);
        press("menu");
        press(tools.clear);
        compare(cell(27), "d4, empty");
    }
}
