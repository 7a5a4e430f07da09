import QtQuick
import QtTest

BoardTestCase {
    id: test

    name: "Pointer"

    // Leaves the finger down.
    function dragTo(from: int, end: point): void {
        const start = board.targetCenter(from);
        touchEvent(board).press(0, board, start.x, start.y).commit();
        for (const share of [0.3, 0.6, 1]) {
            touchEvent(board).move(0, board, start.x + (end.x - start.x) * share,
                                   start.y + (end.y - start.y) * share).commit();
            // Qt holds a move back until the next frame.
            test.Window.window.update();
            verify(waitForRendering(board));
        }
    }

    function liftAt(point: point): void {
        touchEvent(board).release(0, board, point.x, point.y).commit();
    }

    function test_wholeGame_data(): var {
        return ["othello", "weighted-tictactoe", "hexagons", "runners"].map(tag => ({tag}));
    }

    // No tap waits for an animation.
    function test_wholeGame(data: var): void {
        prolongSteps();
        table.start(data.tag);
        let moves = 0;
        for (let taps = table.nextTaps(); taps.length > 0; taps = table.nextTaps()) {
            for (const target of taps) {
                touch(target);
            }
            compare(table.chosen.split(" ").length, ++moves);
            verify(board.animating);
        }
        verify(moves >= 5);
        compare(table.refusals, 0);
    }

    function test_illegalTapNudges(): void {
        table.start("othello");
        const before = picture();
        shakes.clear();
        touch(0);
        compare(table.refusals, 1);
        compare(table.chosen, "");
        tryVerify(() => shakes.count >= 2 && step.target.shake === 0);
        verify(picture().equals(before));
    }

    function test_noInputUnlessInteractive(): void {
        table.start("othello");
        table.setInteractive(false);
        touch(37);
        compare(table.chosen, "");
        compare(table.refusals, 0);
    }

    function test_inputWaitsAfterAMove(): void {
        table.start("othello");
        table.playing = false;
        touch(37);
        touch(37);
        touch(19);
        compare(table.chosen, "f5");
        table.setInteractive(true);
        touch(19);
        compare(table.chosen, "f5 d3");
    }

    function test_doubleTapOnAColumnDropsOneDisc(): void {
        table.start("columns");
        const center = board.targetCenter(2);
        touchAt(center);
        table.passTime(299);
        touchAt(center);
        compare(table.chosen, "c");
        table.passTime(1);
        touchAt(center);
        compare(table.chosen, "c c");
    }

    function test_anyCellOfAColumnCounts(): void {
        table.start("columns");
        touchAt(Qt.point(board.targetCenter(0).x, 40));
        touchAt(Qt.point(board.targetCenter(4).x, 78)); // Between two cells.
        touchAt(Qt.point(board.targetCenter(2).x, 320)); // A heap, which is no target.
        compare(table.chosen, "a e");
    }

    function test_hoverTintsTheWholeColumn(): void {
        table.start("columns");
        const x = board.targetCenter(1).x;
        const plain = picture().pixel(x, 45).hslLightness;
        mouseMove(board, x, 170);
        mouseMove(board, x, 180);
        tryVerify(() => picture().pixel(x, 45).hslLightness > plain + 0.05);
        mouseMove(board, 450, 450);
        tryVerify(() => picture().pixel(x, 45).hslLightness === plain);
    }

    function test_smallCellsPreviewAndConfirm(): void {
        table.start("stones");
        const before = picture();
        touch(112);
        verify(!picture().equals(before));
        touch(113);
        compare(table.chosen, "");
        touch(113);
        compare(table.chosen, "i8");
        click(0);
        compare(table.chosen, "i8 a1");
    }

    function test_previewDoesNotOutliveItsPosition(): void {
        table.start("stones");
        touch(112);
        table.play("a1");
        touch(112);
        compare(table.chosen, "");
    }

    function test_tapsSelectAndReselect(): void {
        table.start("runners");
        touch(0);
        touch(1);
        touch(5);
        compare(table.refusals, 1);
        touch(6);
        compare(table.chosen, "b1b2");
    }

    function test_dragCarriesThePiece(): void {
        prolongSteps();
        table.start("runners");
        const end = board.targetCenter(7);
        dragTo(2, end);
        compare(shadeOf(7), "dark");
        compare(shadeOf(2), "cell");
        compare(table.chosen, "");
        liftAt(end);
        compare(table.chosen, "c1c2");
        verify(board.animating);
        compare(shadeOf(7), "dark"); // It does not go back to slide.
    }

    function test_wrongDropReturnsThePiece(): void {
        table.start("runners");
        const end = board.targetCenter(3);
        dragTo(2, end);
        liftAt(end);
        compare(table.chosen, "");
        compare(table.refusals, 1);
        tryVerify(() => shadeOf(2) === "dark");
    }

    function test_dragByMouse(): void {
        table.start("runners");
        const start = board.targetCenter(4);
        mouseDrag(board, start.x, start.y, 0, board.targetCenter(9).y - start.y);
        compare(table.chosen, "e1e2");
    }

    function test_fingerThatSlidesOffMakesNoMove(): void {
        table.start("hexagons");
        dragTo(6, board.targetCenter(8));
        liftAt(board.targetCenter(8));
        compare(table.chosen, "");
    }

    function test_pressDoesNotCarryOverToTheNextPosition(): void {
        table.start("hexagons");
        const center = board.targetCenter(6);
        touchEvent(board).press(0, board, center.x, center.y).commit();
        table.play("a1");
        liftAt(center);
        compare(table.chosen, "");
    }

    function test_secondFingerIsIgnored(): void {
        table.start("hexagons");
        const a = board.targetCenter(6);
        const b = board.targetCenter(18);
        const fingers = touchEvent(board);
        fingers.press(0, board, a.x, a.y).commit();
        fingers.stationary(0).press(1, board, b.x, b.y).commit();
        fingers.release(0, board, a.x, a.y).stationary(1).commit();
        fingers.release(1, board, b.x, b.y).commit();
        compare(table.chosen, "b2");
    }

    SignalSpy {
        id: shakes

        target: test.step.target
        signalName: "shakeChanged"
    }
}
