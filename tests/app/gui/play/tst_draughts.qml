import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Draughts"

    // Squares are numbered from 1, and their targets from 0.
    function tapSquares(...squares) {
        squares.forEach(square => tapTarget(square - 1));
    }

    function test_a_capture_is_compulsory_and_goes_on() {
        continueSaved("draughts", "B:W14,22,K31,32:B2,K3,9 ;", "", "");
        tapSquares(2);
        expectText("refusal", /^You must capture/);
        tapSquares(9, 18);
        compare(App.play.display.ply, 0);
        settle();
        harness.screenshot(window, "draughts-jump");
        tapSquares(25);
        tryCompare(App.play.display, "ply", 1);
    }

    function test_a_third_repetition_is_a_draw() {
        continueSaved("draughts", "B:WK32:BK1 ; 1-5 32-28 5-1 28-32 1-5 32-28 5-1", "", "");
        playMoves("28-32");
        awaitMessage(/^Draw by repetition$/);
    }
}
