import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Puzzle"

    function typeBoard(numbers) {
        press("game/weighted-tictactoe");
        press("typeBoard");
        type("startText", numbers);
        press("useStart");
    }

    function test_0_the_board_comes_before_the_choice_of_side() {
        press("game/weighted-tictactoe");
        find("puzzlePage");
        const first = App.setup.startText;
        press("newBoard");
        const shown = App.setup.startText;
        verify(shown !== first);
        press("goSecond");
        playToTheEnd();
        verify(harness.position(App.play).startsWith(shown));
        compare(App.play.display.nearSeat.seat, 1);
        verify(/^weighted-tictactoe general 10 (win|loss) alone$/.test(harness.results()[0]), harness.results()[0]);
        press("playAgain");
        find("puzzlePage");
        verify(App.setup.startText !== shown);
    }

    function test_the_kind_of_puzzle_is_remembered() {
        press("setup/weighted-tictactoe");
        press("option/puzzle/2");
        press("startGame");
        goHome();
        press("game/weighted-tictactoe");
        verify(find("puzzleOptions").text.startsWith("Hard"), find("puzzleOptions").text);
    }

    function test_a_typed_board_with_an_even_sum_is_refused_by_name() {
        typeBoard("1 1 1 1 1 1 1 1 2");
        verify(/odd/.test(find("startMessage").text), find("startMessage").text);
        type("startText", "1000000000 1 1 1 1 1 1 1 2");
        press("useStart");
        press("goFirst");
        playMoves("a1");
        compare(App.play.display.nearSeat.score, 1e9);
    }

    function test_a_hint_is_proved_and_following_it_wins() {
        typeBoard("0 0 0 0 1 0 0 0 0");
        press("goFirst");
        askForTheMove();
        awaitMessage(/^Best is (the )?cent(re|er)\. You win 1–0$/);
        compare(App.play.display.adviceBasis, "Proved");
    }

    function test_a_line_beats_any_total() {
        continueSaved("weighted-tictactoe", "-9 -9 -9 5 5 0 0 0 0 ; a1 a2 b1 b2", "", "alphabeta");
        playMoves("c1");
        compare(message(), "You win with three in a row");
    }
}
