import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Review"

    // The first player has lost, by playing into the corner where only the centre wins.
    readonly property string lostPuzzle: "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3"
    readonly property string sownGame: "4 4 6 2 1 2 3 5 2 4 1 2 4 4 3 2 5 1 2 3 1 2 2 5 3 6 4 2"

    function test_stepping_through_a_past_game() {
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        awaitLesson(/^You win 64–0 \| You: .*\nRandom: .*blunder/);
        verify(/^Accuracy: You \d+% · White \d+%$/.test(find("accuracies").text));
        press("stepBack");
        awaitLesson(/^Move 9, f7, was best \|  \| Best is f7. You win 64–0$/);
        press("graph", 0.01);
        awaitLesson(/^Move 1, f5, was best .* Best is probably/);
        compare(harness.valuesOn(App.review.display.board), 4);
        press("stepForward");
        compare(find("plyCounter").text, "Move 2 of 9");

        const graph = find("graph");
        touchEvent(graph).press(0, graph, 10, 20).commit();
        for (const along of [0.3, 0.6, 0.99]) {
            settle();
            touchEvent(graph).move(0, graph, along * graph.width, 20).commit();
        }
        touchEvent(graph).release(0, graph, 0.99 * graph.width, 20).commit();
        tryCompare(find("plyCounter"), "text", "After move 9");
        resize(1280, 800);
        press("move/3");
        awaitLesson(/^Move 3, d3/);
    }

    function test_the_best_move_says_how_the_game_ends() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        press("nextMistake");
        awaitLesson(/^Move 1, top left, was a turning point \| It turns a win into a loss\..*Best is .*\. You win 1–0$/);
        compare(find("lesson/basis").text, "Proved");
        press("stepForward");
        press("stepForward");
        awaitLesson(/Best is .*, but you cannot win: Blue wins 1–0$/);
    }

    function test_a_review_opens_on_its_lessons() {
        reviewPastGame("kalah", sownGame, "", "random");
        const lessons = rows("topLesson", "ply");
        verify(lessons.length >= 1 && lessons.length <= 3, lessons);
        press("topLesson/0");
        compare(App.review.display.ply, lessons[0][0]);
        verify(App.review.card.isBad, lesson());
        verify(!lookUp("topLesson/0"));
    }

    function test_the_marks_are_explained_once() {
        App.settings.hasSeenReviewLegend = false;
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        verify(!lookUp("legend/done"));
        press("nextMistake");
        press("legend/done");
        press("stepForward");
        verify(!lookUp("legend/done"));
        press("menu");
        press("menu/legend");
        find("legend/done");
    }

    function test_values_do_not_cover_the_pieces() {
        pasteGame("a2-a3 h7-h6 b2-b3 g7-g6");
        awaitReview();
        press("graph", 0.01);
        const shown = harness.valuesOn(App.review.display.board);
        verify(shown >= 1 && shown <= 5, shown);
    }

    function test_a_dealt_opening_can_be_left_ungraded() {
        pasteGame("f5f4g3g6e3f2d2c5c4b3");
        press("stepBack");
        press("stepBack");
        press("menu");
        press("menu/gradeFromHere");
        awaitLesson(/^Move 9, c4, was/);
        press("stepBack");
        awaitLesson(/dealt opening, so it is not graded/);
    }

    function test_escape_ends_a_demonstration_before_the_review() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        press("nextMistake");
        press("showMe");
        find("returnToGame");
        pressKeys("Esc");
        awaitLesson(/^Move 1, top left/);
    }

    function test_a_forced_pass_has_no_number() {
        pasteGame("f5f6d3g5h5h4f7c5b5h6f4");
        compare(find("plyCounter").text, "After move 11");
        resize(1280, 800);
        compare([10, 11, 12].map(ply => find(`move/${ply}`).text.replace(/[?!]+$/, "")), ["Move 10, h6", "pass", "Move 11, f4"]);
    }

    function test_lists_and_variations_name_a_move_as_the_lesson_does() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        resize(1280, 800);
        press("move/2");
        awaitLesson(/^Move 2, centre/);
        compare(find("move/2").text, "Move 2, centre");
        tapTarget(8);
        awaitLesson(/^Variation: bottom right/);
        compare(find("variation/0/2").move.name, "bottom right");
        resize(1000, 700);
        compare(find("variation/0").text, "2. bottom right");
    }

    function test_the_list_shows_who_moved_when_a_side_moves_again() {
        reviewPastGame("kalah", sownGame, "", "random");
        resize(1280, 800);
        press("graph", 0.01);
        compare([1, 2, 3, 4, 5, 6].map(ply => find(`moveSeat/${ply}`).seat), [0, 1, 0, 1, 1, 1]);
    }

    function test_a_move_on_the_board_is_a_variation_that_is_kept() {
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        press("graph", 0.01);
        press("stepForward");
        harness.tapsInReview(App.review, "d6").forEach(tapTarget);
        awaitLesson(/^Variation: d6 .*Best is probably/);
        tapTarget(18);
        awaitLesson(/^Variation: c3 .*Best is probably/);
        press("returnToGame");
        awaitLesson(/^Move 2, f6/);

        goHome();
        press("statsTab");
        press("pastGame/0");
        verify(App.review.isComplete);
        press("menu");
        press("menu/moves");
        compare(find("variation/0").text, "2. d6 → c3");
        press("variation/0");
        press("playOn");
        awaitTurn(App.trial);
        verify(/^f5 d6 c3 \w\w$/.test(harness.moves(App.trial)), harness.moves(App.trial));
    }

    function test_replaying_on_the_other_side_is_never_counted() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        press("replay");
        press("replayAs/1");
        awaitTurn(App.trial);
        compare(harness.moves(App.trial), "b2");
        playToTheEnd(App.trial);
        const length = App.trial.display.ply;
        press("takeBack");
        verify(App.trial.display.ply <= length - 2);
        playToTheEnd(App.trial);
        press("review");
        find("reviewPage");
        compare(harness.results(), ["weighted-tictactoe alphabeta 6 loss alone"]);
        compare(harness.savedMoves(), "no save");
    }

    function test_review_in_mid_game_analyses_only_when_asked() {
        for (const help of ["alone", "assisted"]) {
            continueSaved("othello", "f5 d6 c3 d3", "", "random");
            press("review");
            press("stepBack");
            compare(harness.valuesOn(App.review.display.board), 0);
            if (help === "assisted") {
                press("analyse");
                awaitReview();
            }
            press("back");
            resign();
            compare(harness.results()[0], `othello random 1 loss ${help}`);
            goHome();
        }
    }

    function test_review_in_mid_game_leaves_the_game_but_its_advice_is_help() {
        continueSaved("othello", "f5 d6 c3 d3", "", "random");
        press("review");
        press("stepBack");
        press("stepBack");
        press("playOn");
        playMoves("c5", App.trial);
        press("back");
        press("back");
        compare(harness.moves(App.play), "f5 d6 c3 d3");
        compare(harness.savedMoves(), "f5 d6 c3 d3");
        resign();
        compare(harness.results(), ["othello random 1 loss assisted"]);
    }

    function test_a_damaged_record_is_reviewed_as_far_as_it_is_sound() {
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "");
        harness.damageResult('"f3"', '"a1"');
        press("statsTab");
        compare(find("pastGame/0").outcome, "Cannot be opened now");
        press("pastGame/0");
        awaitReview();
        verify(/damaged, so the review has only its first 4 moves.*a1/.test(App.notice), App.notice);
        press("dismissNotice");
        compare(find("plyCounter").text, "After move 4");
        compare(harness.results().length, 1);
    }

    function test_a_review_whose_analyst_fails_says_so_and_goes_on_with_another() {
        const chooseAnalyst = id => {
            App.duties.offerAnalysts("weighted-tictactoe");
            App.duties.choose(id);
        };
        harness.dropLibrary("weary_analyst");
        press("pluginsTab");
        find("library/libweary_analyst.so");
        chooseAnalyst("weary-analyst");
        harness.saveGame("weighted-tictactoe", lostPuzzle, "", "");
        press("statsTab");
        press("pastGame/0");
        awaitLesson(/The review has stopped, and keeps what it found.*Too tired/);
        press("stepBack");
        press("stepBack");
        verify(harness.valuesOn(App.review.display.board) > 0);
        press("graph", 0.01);
        chooseAnalyst("alphabeta");
        press("analyse");
        awaitReview();
        awaitLesson(/^Move 1, top left, was a turning point/);
    }
}
