import QtQuick

BoardTestCase {
    id: test

    property int shortcutUses: 0

    name: "Keyboard"

    // Puts the focus on a target and hides its ring, as any click does.
    function startAt(game: string, target: int): void {
        table.start(game);
        board.animated = false; // A click that is refused would nudge the board.
        click(target);
        board.animated = true;
        table.start(game);
        mouseMove(board, 450, 450);
    }

    function test_ringShowsOnlyAfterAKey(): void {
        startAt("hexagons", 12);
        const plain = picture();
        keyClick(Qt.Key_Space);
        compare(table.chosen, "");
        verify(!picture().equals(plain));
        touchAt(Qt.point(10, 280));
        verify(picture().equals(plain));
    }

    function test_arrowsMoveAndSpaceOrEnterTaps(): void {
        startAt("othello", 36);
        keyClick(Qt.Key_Right); // Shows the ring.
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Space);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Return);
        compare(table.chosen, "f5 f6");
    }

    function test_escapeCancelsAMoveBeforeItReachesAShortcut(): void {
        startAt("runners", 0);
        keyClick(Qt.Key_Space);
        keyClick(Qt.Key_Space);
        compare(table.spokenName(board, 0), "a1, black, selected");
        keyClick(Qt.Key_Escape);
        compare(table.spokenName(board, 0), "a1, black, legal move");
        compare(shortcutUses, 0);
        keyClick(Qt.Key_Escape);
        compare(shortcutUses, 1);
        keyClick(Qt.Key_Space);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Space);
        compare(table.chosen, "a1a2");
    }

    function test_tabShowsTheRing(): void {
        startAt("hexagons", 12);
        const plain = picture();
        otherControl.forceActiveFocus();
        keyClick(Qt.Key_Tab);
        verify(board.activeFocus);
        verify(!picture().equals(plain));
        keyClick(Qt.Key_Space);
        compare(table.chosen, "c3");
        keyClick(Qt.Key_Tab);
        verify(otherControl.activeFocus);
    }

    function test_screenReaderHearsAndPlays(): void {
        table.start("othello");
        compare(table.spokenName(board, 0), "a1, empty");
        compare(table.spokenName(board, 27), "d4, white disc");
        compare(table.spokenName(board, 37), "f5, empty, legal move");
        table.pressAsScreenReader(board, 37);
        compare(table.chosen, "f5");
        compare(table.spokenName(board, 37), "f5, black disc, last move");
    }

    function test_columnIsOneButton(): void {
        table.start("columns");
        table.play("a");
        compare(table.spokenName(board, 0), "a3; a4, disc, legal move");
        compare(table.spokenName(board, 5), "");
    }

    function test_hintsMoveFromSourcesToDestinations(): void {
        table.start("runners", "x....x.....o............. 0");
        table.hint(["a2b3=Win!", "a1a2a3=+1", "a2a3=-2"]);
        compare(table.spokenName(board, 5), "a2, black, legal move, best move, proved value Win");
        compare(table.spokenName(board, 0), "a1, black, legal move, estimated value +1");
        touch(5);
        compare(table.spokenName(board, 0), "a1, black");
        compare(table.spokenName(board, 10), "a3, legal move, estimated value -2");
        table.jump();
        compare(table.spokenName(board, 5), "a2, black, legal move");
    }

    Item {
        id: otherControl

        activeFocusOnTab: true
    }

    Shortcut {
        sequence: "Escape"
        onActivated: ++test.shortcutUses
    }
}
