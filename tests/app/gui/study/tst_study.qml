import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Study"

    readonly property string shortGame: "f5f6d3e3f3g5h5f4f7"

    function status() {
        return lookUp("studyStatus")?.text ?? "";
    }

    function openTabs(game, moves) {
        App.settings.studiesInTabs = false;
        reviewPastGame(game, moves, "", "random");
        verify(!lookUp("studyTab/lines"));
        press("menu");
        press("menu/study");
    }

    function test_values_are_refined_until_stopped_and_rest_while_hidden() {
        openTabs("othello", shortGame);
        press("studyTab/moves");
        press("move/2");
        press("studyTab/lines");
        verify(/^Depth [23]\d$/.test(status()), "From the opening book: " + status());
        press("studyTab/moves");
        press("move/5");
        press("studyTab/lines");
        verify(/^Depth (9|10)$/.test(status()), status());
        press("refine");
        tryVerify(() => /^Depth (1[1-9]|2\d) at 89% · [\d.]+M positions\/s$/.test(status()), patience, status());
        desktop.setAppState(Qt.ApplicationSuspended);
        tryVerify(() => /^Depth \d+ at 89%$/.test(status()), patience, status());
        desktop.setAppState(Qt.ApplicationActive);
        tryVerify(() => /positions/.test(status()), patience, status());

        press("line/0/1");
        compare(App.review.display.ply, 6);
        compare(find("refine").text, "Stop");
        press("stepBack");
        compare(find("line/0").shownMove, 0);
        press("refine");
        compare(find("refine").text, "Go deeper");
        compare(App.review.variations.count, 0);
    }

    function test_solve_gives_the_exact_result() {
        App.settings.studiesInTabs = false;
        pasteGame("O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X");
        press("menu");
        press("menu/lookDeeper");
        press("solve");
        tryVerify(() => lookUp("studyConclusion"), 4 * patience);
        compare(find("studyConclusion").text, "Best is a2. Black wins 51–13");
        compare(find("line/0").value, "+38");
        verify(find("line/0").isProved);
    }

    function test_a_desktop_shows_everything_and_steps_by_key_and_wheel() {
        resize(1280, 800);
        reviewPastGame("othello", shortGame, "", "random");
        ["board", "graph", "moveTree", "linesPanel", "lesson", "studyTab/explorer"].forEach(find);
        press("move/2");
        mouseWheel(find("board"), 50, 50, 0, -120);
        compare(App.review.display.ply, 2);
        pressKeys("Left");
        tapTarget(43);
        compare(App.review.card.headline.slice(0, 13), "Variation: d6");
        verify(find("variation/0/2").move.isCurrent);
        pressKeys("Shift+Up");
        verify(find("move/2").move.isCurrent);
        pressKeys("Shift+Down");
        press("noteCard");
        type("noteText", "sharp");
        press("saveNote");
        press("deleteVariation");
        find("variation/0/2");
        press("confirm");
        verify(!lookUp("variation/0/2"));
    }
}
