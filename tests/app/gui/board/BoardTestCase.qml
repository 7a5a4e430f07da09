import QtQuick
import QtTest
import Kansosen.Board

// A board of a phone's width, and ways to touch it and look at it.
TestCase {
    id: test

    readonly property alias board: board
    readonly property NumberAnimation step: findChild(board, "step")
    property int stepDuration: 0

    function initTestCase(): void {
        stepDuration = step.duration;
    }

    function init(): void {
        failOnWarning(/.*/);
        board.width = 360;
        board.height = 360;
        board.dark = true;
        board.animated = true;
        board.showLegalMoves = true;
        board.forceActiveFocus();
        step.duration = stepDuration;
    }

    // From now on no step ends by itself, however slow the machine.
    function prolongSteps(): void {
        step.duration = 3600000;
    }

    function touchAt(point: point): void {
        touchEvent(board).press(0, board, point.x, point.y).commit();
        touchEvent(board).release(0, board, point.x, point.y).commit();
    }

    function touch(target: int): void {
        touchAt(board.targetCenter(target));
    }

    function click(target: int): void {
        const center = board.targetCenter(target);
        mouseClick(board, center.x, center.y);
    }

    function settle(): void {
        tryCompare(board, "animating", false);
    }

    function picture(): var {
        return grabImage(test);
    }

    // The colour at an offset in pixels from a target's centre.
    function colorNear(target: int, dx: real, dy: real): color {
        const center = board.targetCenter(target);
        return picture().pixel(center.x + dx, center.y + dy);
    }

    // "dark" or "light" for a piece, and "cell" for the colours between them.
    function shadeAt(target: int, offset: real): string {
        const lightness = colorNear(target, offset, 0).hslLightness;
        return lightness < 0.22 ? "dark" : lightness > 0.8 ? "light" : "cell";
    }

    function shadeOf(target: int): string {
        return shadeAt(target, 9);
    }

    width: 500
    height: 500
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "#15181c"
    }

    Board {
        id: board

        model: table.model
    }
}
