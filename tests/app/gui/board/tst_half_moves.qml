import QtQuick
import QtTest

// Games whose taps have roles. Targets 0 to 8 are the squares, and 9 and 10 the hands.
BoardTestCase {
    function drag(from: int, to: int): void {
        const [start, end] = [from, to].map(target => board.targetCenter(target));
        touchEvent(board).press(0, board, start.x, start.y).commit();
        touchEvent(board).move(0, board, end.x, end.y).commit();
        wait(0);
        touchEvent(board).release(0, board, end.x, end.y).commit();
    }

    // Whether a promoted wedge's red bar lies that far below the target's centre, in squares.
    function isRed(target: int, below: real): bool {
        const unit = board.targetCenter(1).x - board.targetCenter(0).x;
        const color = colorNear(target, 0, below * unit);
        return color.r > 0.7 && color.g < 0.2;
    }

    function test_aPlacedStoneIsShownAndDoesNotArriveTwice(): void {
        table.start("mills", "xx....oo. 0 11");
        compare(table.model.status, "1 left to place");
        compare(shadeOf(2), "cell");
        touch(2);
        compare(table.motions(), "slide 2 by 2");
        compare(table.model.prompt, "Take a stone");
        compare(table.model.status, "");
        compare(table.spokenName(board, 6), "a3, stone, can be taken");
        settle();
        compare(shadeOf(2), "dark");
        touch(6);
        compare(table.chosen, "c1xa3");
        compare(table.motions(), "fade 6 by 1");
        compare(table.model.prompt, "");
        compare(table.spokenName(board, 2), "c1, stone, last move");
    }

    function test_escapeSendsTheStoneBackToItsHand(): void {
        table.start("mills", "xx....oo. 0 11");
        touch(2);
        keyClick(Qt.Key_Escape);
        compare(table.motions(), "glide 9 by 2, pop 9 by 1");
        settle();
        compare(shadeOf(2), "cell");
        compare(table.chosen, "");
    }

    function test_aMoveThatIsNotPlayedLeavesNoHalfBehind(): void {
        table.start("mills", "xx....oo. 0 11");
        table.playing = false;
        touch(2);
        touch(6);
        table.setInteractive(true);
        settle();
        compare(shadeOf(2), "cell");
    }

    function test_aPiecePromotesInPlace(): void {
        table.start("wedges", "..xx...oo 0 00");
        drag(3, 7);
        compare(table.motions(), "glide 9 by 2, pop 9 by 1, slide 7 by 1");
        compare(table.model.choices.map(choice => choice.label), ["Promote", "Stay"]);
        settle();
        verify(!isRed(7, 0.34));
        table.model.tap(table.model.choices[0].target);
        compare(table.chosen, "a2b3+");
        compare(table.motions(), "turn_away 7 by 1, turn_in 7 by 1");
        settle();
        verify(isRed(7, 0.34));
    }

    function test_anOpponentsPieceArrivesBeforeItPromotesAndFacesItsWay(): void {
        table.start("wedges", "..xo....o 1 00");
        table.play("a2a1+");
        compare(table.motions(), "glide 0 by 2, pop 0 by 1");
        settle();
        verify(isRed(0, -0.34) && !isRed(0, 0.34));
    }

    function test_aDropTravelsFromTheHandAndBack(): void {
        table.start("wedges", "x.......o 0 20");
        touch(9);
        touch(4);
        compare(table.motions(), "slide 4 by 2");
        table.takeBack();
        compare(table.motions(), "vanish 9 by 1, glide 9 by 2, pop 9 by 1");
    }

    function test_aJumpIsDraggedOnFromWhereItLanded(): void {
        table.start("wedges", "x...o..o. 0 00");
        drag(0, 8);
        compare(table.model.prompt, "Finish the move");
        table.passTime(1000);
        drag(8, 6);
        compare(table.chosen, "a1c3a3");
        compare(table.motions(), "fade 4 by 1, fade 7 by 1, slide 6 by 1");
        table.takeBack();
        table.play("a1c3a3");
        compare(table.motions(), "fade 4 by 1, fade 7 by 1, slide 6 by 3");
    }

    function test_movesThatDifferInAChoiceShareTheBestValueUntilItIsAsked(): void {
        table.start("wedges", "..xx....o 0 00");
        table.hint(["a2a3+=70%", "a2a3=40%"]);
        touch(3);
        compare(table.spokenName(board, 6), "a3, legal move, best move, estimated value 70%");
        touch(6);
        compare(table.model.choices.map(choice => choice.description),
                ["Promote, best move, estimated value 70%", "Stay, estimated value 40%"]);
    }

    function test_aChoiceMayBeAWholeMove(): void {
        table.start("mills", "x........ 1 23");
        compare(table.model.prompt, "");
        table.model.tap(table.model.choices[0].target);
        compare(table.chosen, "swap");
        compare(table.model.choices.length, 0);
    }

    name: "HalfMoves"
}
