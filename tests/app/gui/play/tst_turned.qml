import QtQuick
import Kansosen
import "../harness"

// A wide board stands upright on a narrow screen.
AppCase {
    name: "Turned"

    function step(from: int, to: int): point {
        const board = find("board");
        return Qt.point(Math.round(board.targetCenter(to).x - board.targetCenter(from).x),
                        Math.round(board.targetCenter(to).y - board.targetCenter(from).y));
    }

    function test_the_board_follows_the_window_and_takes_the_same_moves() {
        continueSaved("kalah", "1 1", "", "");
        verify(step(0, 1).x === 0 && step(0, 1).y >= 48, "the player's pits run downwards");
        verify(step(0, 12).x > 0, "on the left");
        verify(step(5, 6).y > 0 && step(0, 13).y < 0, "between the stores");
        playMoves("2");
        resize(844, 390);
        verify(step(0, 1).x >= 48 && step(0, 1).y === 0);
        playMoves("4");
        resize(360, 640);
        verify(step(0, 1).y >= 40);
        compare(harness.savedMoves(), "1 1 2 4");
    }

    function test_keys_and_screen_readers_follow_the_turn() {
        continueSaved("kalah", "1 1", "", "");
        pressKeys("Down");
        compare(window.activeFocusItem.target, 1);
        pressKeys("Down");
        const handle = window.activeFocusItem;
        compare(handle.Accessible.name, "South's pit 3, 5 seeds, legal move");
        const middle = handle.mapToItem(find("board"), handle.width / 2, handle.height / 2);
        fuzzyCompare(middle.y, find("board").targetCenter(2).y, 1);
        verify(handle.width > handle.height);
        pressKeys("Right");
        compare(window.activeFocusItem.target, 10);
    }

    function test_a_nudge_names_a_half_of_the_board_as_it_is_shown() {
        continueSaved("kalah", "1 1 0 0 1 1 20 / 0 0 0 1 6 0 17 S ;", "", "");
        press("hint");
        awaitMessage(/Look in the (upper|lower) half$/);
        const wasUpper = message().includes("upper");
        resize(844, 390);
        awaitMessage(wasUpper ? /Look on the left$/ : /Look on the right$/);
    }
}
