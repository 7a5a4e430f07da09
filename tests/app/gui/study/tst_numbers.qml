import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Numbers"

    // Only the centre wins, by 1. The first player takes a corner and loses by 1.
    readonly property string lostPuzzle: "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3"

    function openNumbers(game, moves) {
        reviewPastGame(game, moves, "", "random");
        resize(1280, 800);
        press("studyTab/numbers");
    }

    function test_the_panel_counts_points_and_a_tap_goes_to_the_move() {
        openNumbers("weighted-tictactoe", lostPuzzle);
        compare(rows("sideTotals", "name", "lost", "lostInEndgame"), [["You", "2 points", "0"], ["Blue", "0", "0"]]);
        compare(find("solvedFrom").text, "Solved from move 1");
        pressKeys("Home");
        press("valuedMove/1");
        compare(App.review.display.ply, 1);
        compare(rows("valuedMove", "value", "loss").slice(0, 2), [["−1", "−2"], ["+1", ""]]);
    }

    function test_the_graph_switches_to_chances_and_a_plain_review_has_no_switch() {
        openNumbers("weighted-tictactoe", lostPuzzle);
        compare(find("graphCurve").topLabel, "You +4 points");
        press("graphUnit");
        compare(find("graphCurve").topLabel, "You 100%");
        verify(!App.settings.graphInPoints);
        pressKeys("G");
        compare(find("graphCurve").topLabel, "You +4 points");
        resize(390, 844);
        verify(!lookUp("graphUnit"));
        compare(find("graphCurve").topLabel, "You 100%");
    }

    function test_a_game_without_scores_has_chances_alone() {
        openNumbers("connect-four", "a b a b a b a");
        verify(!lookUp("graphUnit"));
        compare(find("sideTotals/1").figures.length, 2);
        compare(find("valuedMove/6").value, "Win");
    }
}
