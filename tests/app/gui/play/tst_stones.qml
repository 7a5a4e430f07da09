import QtQuick
import Kansosen
import Kansosen.Board
import "../harness"

// Nine Men's Morris and gomoku, whose moves may need more than the board's taps.
AppCase {
    name: "Stones"

    function isDark(icon: Item): bool {
        const middle = icon.mapToItem(window.contentItem, icon.width / 2, icon.height / 2);
        const image = grabImage(window.contentItem);
        return image.red(middle.x, middle.y) < 128;
    }

    function test_a_mill_can_be_cancelled_before_its_capture(): void {
        const f6 = 5;
        continueSaved("nine-mens-morris", "d2 b6 a7 d6 g1", "", "");
        const board = find("board").model;
        compare(board.status, "Black has 7 pieces left to place");
        tapTarget(f6);
        compare(find("movePrompt/text").text, "Take one of White's pieces");
        press("cancelMove");
        verify(!lookUp("movePrompt"));
        compare(App.play.display.ply, 5);

        playMoves("f6xd2");
        compare(board.status, "White has 6 pieces left to place");
        compare(harness.tapsOf(App.play, "d2").length, 1);
    }

    function test_a_swap_changes_the_players_colours(): void {
        continueSaved("gomoku", Array(9).fill("---------").join("/") + " swap ; e5 e6", "", "");
        const darkSeats = () => visibleItems(item => item instanceof SeatIcon).filter(isDark).map(icon => icon.seat);
        playMoves("d5");
        settle();
        compare(darkSeats(), [0]);
        pressLabelled("Swap");
        compare(darkSeats(), [1]);
        playMoves("a1 c5 a3 b5 a7 f5");
        awaitMessage(/^Second player wins with five in a row$/);
    }
}
