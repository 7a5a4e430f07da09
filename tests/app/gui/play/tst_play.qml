import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Play"

    readonly property string blackPasses: "f5f6d3g5h5h4f7c5b5"
    readonly property string whitePasses: "f5d6c7f3d3c6b6c2b1b7"
    // An AI that thinks until it is stopped.
    readonly property string endless: "alphabeta:depth=60"

    function chooseOthello(mode, ai, side) {
        press("setup/othello");
        press(`mode/${mode}`);
        if (ai) {
            pressLabelled(ai);
            press(`side/${side}`);
        }
        press("startGame");
    }

    function test_0_first_move_takes_two_taps() {
        press("game/othello");
        tapTarget(37);
        compare(harness.moves(App.play).slice(0, 2), "f5");
    }

    function test_a_whole_game_of_othello_becomes_a_result() {
        chooseOthello(0, "Corner hunter", 1);
        playToTheEnd();
        awaitMessage(/^(You win|Black wins|A draw,) \d+–\d+$/);
        find("board");
        compare(harness.results().length, 1);
        verify(/^othello corner-rule 1 \w+ alone$/.test(harness.results()[0]), harness.results()[0]);
        compare(harness.savedMoves(), "no save");

        press("playAgain");
        awaitTurn();
        compare(App.play.display.ply, 1, "the AI is Black again");
        compare(App.play.display.farSeat.name, "Corner hunter");
    }

    function test_every_move_is_saved_and_offered_first() {
        chooseOthello(1);
        playMoves("f5 d6 c3");
        compare(harness.savedMoves(), "f5 d6 c3");
        goHome();
        press("continue");
        playMoves("d3");
        compare(harness.savedMoves(), "f5 d6 c3 d3");
        goHome();
        press("discard/0");
        press("confirm");
        compare(harness.savedMoves(), "no save");
        compare(harness.results(), []);
    }

    function test_an_ai_that_cannot_move_passes_and_says_so() {
        continueSaved("othello", whitePasses, "", "random");
        playMoves("a8");
        awaitTurn();
        compare(message(), "White has no move and passes");
        playMoves("g2");
        compare(message(), "You win 64–0");
    }

    function test_the_person_passes_without_input() {
        continueSaved("othello", blackPasses + "h6", "", "random");
        tryVerify(() => / h6 pass (f4|a5|e7)/.test(harness.moves(App.play)), patience);
        compare(message(), "You have no move and pass");
        awaitTurn();
        press("takeBack");
        compare(harness.moves(App.play), "f5 f6 d3 g5 h5 h4 f7 c5", "the person's last real choice");
    }

    function test_two_people_take_back_over_a_pass() {
        continueSaved("othello", blackPasses, "", "");
        playMoves("h6 f4");
        press("takeBack");
        verify(harness.moves(App.play).endsWith("h6 pass"));
        verify(harness.position(App.play).endsWith(" O"));
    }

    function test_finishing_twice_counts_once() {
        continueSaved("othello", whitePasses, "", "random");
        playMoves("a8 g2");
        press("takeBack");
        verify(!App.play.status.isOver);
        playMoves("a8 g2");
        verify(App.play.status.isOver);
        compare(harness.results(), ["othello random 1 win alone"]);
    }

    function test_while_the_ai_thinks_taps_do_nothing_and_taking_back_is_at_once() {
        continueSaved("othello", ";", "", endless);
        playMoves("f5");
        verify(App.play.status.isThinking);
        tapTarget(43); // d6, which is White's to play.
        compare(harness.moves(App.play), "f5");
        press("takeBack");
        compare(harness.moves(App.play), "");
        verify(App.play.status.awaitsPerson);
    }

    // In a game where the second tap would be a legal move.
    function test_a_double_tap_moves_once() {
        App.settings.animations = true;
        continueSaved("connect-four", "a", "", "");
        const [column] = harness.tapsOf(App.play, "c");
        harness.holdClock(App.play.display.board, true);
        try {
            playMoves("c");
            awaitTurn();
            tapTarget(column);
            playMoves("e");
        } finally {
            harness.holdClock(App.play.display.board, false);
        }
        compare(harness.moves(App.play), "a c e");
    }

    function test_the_mouse_plays_too() {
        continueSaved("othello", ";", "", "");
        const board = find("board");
        mouseClick(board, board.targetCenter(37).x, board.targetCenter(37).y);
        settle();
        mouseClick(find("takeBack"));
        settle();
        mouseClick(board, board.targetCenter(19).x, board.targetCenter(19).y);
        compare(harness.moves(App.play), "d3");
    }

    function test_swapping_the_ai_in_mid_game_makes_it_assisted() {
        continueSaved("othello", "f5", "", endless);
        press("farSeat");
        pressLabelled("Explorer");
        press("replacement/level", 0.02);
        press("replaceAi");
        awaitTurn();
        compare(App.play.display.farSeat.name, "Explorer, level 1");
        resign();
        compare(message(), "You resigned");
        compare(harness.results(), ["othello mcts 1 loss assisted"]);
    }

    function test_a_hint_is_marked_as_an_estimate_and_goes_with_the_move() {
        continueSaved("othello", "f5 d6", "", "random");
        askForTheMove();
        awaitMessage(/^Best is probably [a-h][1-8]\./);
        verify(App.play.display.adviceBasis.startsWith("Estimat"));
        playMoves("c3");
        compare(App.play.display.advice, "");
        resign();
        compare(harness.results(), ["othello random 1 loss assisted"]);
    }

    function test_a_hint_gives_away_a_little_at_a_time() {
        continueSaved("weighted-tictactoe", "0 0 0 0 1 0 0 0 0 ;", "", "alphabeta");
        press("hint");
        awaitMessage(/^Only one move wins for certain$/);
        press("hint");
        compare(message(), "The best move is among those marked");
        compare(harness.valuesOn(App.play.display.board), 0);
        press("hint");
        verify(App.play.display.adviceLine.startsWith("centre → "));
        compare(harness.valuesOn(App.play.display.board), 9);
        press("hint");
        compare(message(), "");
    }

    function test_the_coach_offers_a_take_back_after_a_blunder() {
        press("settings");
        press("coach");
        press("closeSheet");
        continueSaved("weighted-tictactoe", "0 0 0 0 1 0 0 0 0 ;", "", "alphabeta");
        playMoves("a1");
        awaitMessage(/^Playing top left is a blunder/);
        compare(harness.moves(App.play), "a1");
        press("takeBack");
        playMoves("c1");
        press("keepMove");
        awaitTurn();
        compare(harness.moves(App.play), "c1 b2");
        App.settings.coach = false;
    }

    function test_nothing_thinks_behind_another_page() {
        continueSaved("othello", "f5", "", endless);
        tryVerify(() => App.play.status.isThinking);
        press("review");
        verify(!App.play.status.isThinking);
        press("back");
        tryVerify(() => App.play.status.isThinking);
        goHome();
        verify(!App.play.status.isThinking);
    }

    function test_two_ais_can_be_paused_and_watched_to_the_end() {
        App.play.pace = 60000;
        chooseOthello(2);
        press("pause");
        verify(!App.play.running);
        App.play.pace = 0;
        press("pause");
        tryVerify(() => App.play.status.isOver, 4 * patience);
        awaitMessage(/^(Black wins|White wins|A draw,) \d+–\d+$/);
    }

    function test_a_damaged_save_is_set_aside_and_play_goes_on() {
        harness.writeFile("games/cut.json", '{"format":"kansosen-record","vers');
        App.home.refresh();
        verify(/cut\.json\.damaged.*cut short/.test(find("notice").text), App.notice);
        compare(harness.filesIn("games"), ["cut.json.damaged"]);
        press("dismissNotice");
        continueSaved("othello", ";", "", "");
        playMoves("f5");
    }

    function test_settings_reach_the_board() {
        press("settings");
        press("theme/1");
        press("legalMoves");
        press("volume", 0.01);
        press("closeSheet");
        continueSaved("othello", ";", "", "");
        compare([find("board").dark, find("board").showLegalMoves, App.settings.volume], [false, false, 0]);
        App.settings.dark = true;
        App.settings.legalMoves = true;
        App.settings.volume = 70;
    }
}
