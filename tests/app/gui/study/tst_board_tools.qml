import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "BoardTools"

    function openTools() {
        press("menu");
        press("menu/boardTools");
    }

    // The corner of the board that a square is nearest to.
    function cornerOf(target) {
        const board = find("board");
        const point = board.targetCenter(target);
        return `${point.y < board.height / 2 ? "top" : "bottom"} ${point.x < board.width / 2 ? "left" : "right"}`;
    }

    function spoken(target) {
        return visibleItems(item => item.target === target && item.description !== undefined)[0].description;
    }

    function test_each_flip_moves_the_corners_and_taps_follow() {
        pasteGame("f5d6");
        openTools();
        const a1AndH1 = { [BoardTools.TurnRight]: ["top right", "bottom right"], [BoardTools.TurnLeft]: ["bottom left", "top left"],
            [BoardTools.MirrorAcross]: ["top right", "top left"], [BoardTools.MirrorDown]: ["bottom left", "bottom right"],
            [BoardTools.FallingDiagonal]: ["top left", "bottom left"], [BoardTools.RisingDiagonal]: ["bottom right", "top right"] };
        for (const way in a1AndH1) {
            press(`turn/${way}`);
            compare([cornerOf(0), cornerOf(7)], a1AndH1[way]);
            press("straighten");
        }
        press("closeSheet");
        pressKeys("T");
        pressKeys("F");
        compare([cornerOf(0), cornerOf(7)], ["top left", "bottom left"]);
        harness.tapsInReview(App.review, "c3").forEach(tapTarget);
        compare(App.review.display.ply, 3);
        compare(cornerOf(7), "bottom left");
        goHome();
        pasteGame("f5f6");
        compare(cornerOf(7), "top right");
    }

    function test_discs_are_numbered_and_the_diagram_is_offered_only_where_pieces_stay() {
        pasteGame("f5d6c3");
        openTools();
        press("moveNumbers");
        press("closeSheet");
        verify(spoken(18).includes("move 3"), spoken(18));
        press("stepBack");
        verify(!spoken(18).includes("move 3") && spoken(43).includes("move 2"), spoken(43));
        pressKeys("M");
        verify(!spoken(43).includes("move 2"), spoken(43));

        pressKeys("Ctrl+S");
        pressLabelled("Numbered diagram");
        press("saveAs");
        App.exporter.saveTo(desktop.url("diagram.png"));
        tryVerify(() => lookUp("toast")?.text === "Saved as diagram.png", patience);
        compare(desktop.pngSize("diagram.png"), Qt.size(1280, 1450));
        find("gameSaver").item.popup.close();

        goHome();
        continueSaved("kalah", "4 4", "", "");
        press("review");
        openTools();
        verify(!lookUp("moveNumbers") && !find("normalise").enabled);
        press("closeSheet");
        pressKeys("Ctrl+S");
        verify(!Array.from(App.exporter.formatNames).includes("Numbered diagram"));
    }

    function test_a_normalised_game_starts_with_f5_in_what_is_copied() {
        pasteGame("d3c5f6f5");
        press("stepBack");
        openTools();
        press("normalise");
        compare(App.review.display.ply, 3);
        press("stepForward");
        pressKeys("Ctrl+C");
        compare(desktop.copiedText(), "f5d6c3d3");
        verify(!App.boardTools.canNormalise);
    }

    function test_a_game_in_progress_is_not_normalised_behind_the_back_of_its_result() {
        continueSaved("othello", "d3 c5", "", "random");
        press("review");
        pressKeys("Shift+N");
        verify(/^d3/.test(harness.reviewedMoves(App.review)));
        App.review.analyse();
        pressKeys("Shift+N");
        verify(/^f5/.test(harness.reviewedMoves(App.review)));
        compare(App.review.display.nearSeat.name, "You");
    }
}
