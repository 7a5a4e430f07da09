import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Openings"

    function tapSquare(square) {
        tapTarget(8 * (square[1] - 1) + square.charCodeAt(0) - 97);
    }

    function answer(square) {
        tryVerify(() => App.repertoire.drill.isAsking, patience);
        tapSquare(square);
    }

    // The review of a game in progress is not analysed until the player asks.
    function addTigerAsBlack() {
        continueSaved("othello", "f5d6c3d3c4f4", "", "random");
        App.reviewGameInPlay();
        press("stepBack");
        press("menu");
        press("menu/repertoire");
        compare(find("offeredLine").text, "f5 d6 c3 d3 c4");
        press("addLine/0");
        awaitValue(() => rows("line", "title"), [["Tiger, as Black"]]);
        expectText("addedNote", /^Added/);
        press("closeSheet");
        goHome();
    }

    function test_the_name_follows_the_board_without_moving_it() {
        continueSaved("othello", "f5", "", "");
        const top = find("board").y;
        verify(!lookUp("subtitle"));
        playMoves("d6");
        compare(find("subtitle").text, "Perpendicular Opening");
        playMoves("c4 d3 c3");
        compare(find("subtitle").text, "Tiger");
        compare(find("board").y, top);
        App.reviewGameInPlay();
        press("stepBack");
        compare(find("subtitle").text, "Perpendicular Opening");
    }

    function test_a_line_is_added_drilled_and_removed() {
        App.repertoire.drill.pace = 0;
        addTigerAsBlack();
        compare(find("repertoire/due").text, "1 line due");
        press("repertoire");
        press("drillDue");
        find("drillPage");
        settle();
        answer("c4");
        answer("f4");
        awaitLesson(/^Your line goes on with f6 \| f4 may be a good move/);
        answer("f6");
        answer("f5");
        awaitLesson(/It comes back in 10 minutes/);
        press("nextLine");
        awaitValue(() => App.repertoire.dueCount, 0);

        press("repertoire");
        press("removeLine/0");
        press("confirm");
        find("noLines");
    }

    function test_the_ai_plays_into_a_line_and_the_game_is_assisted() {
        addTigerAsBlack();
        press("setup/othello");
        press("playInto");
        press("playInto/0");
        press("side/1");
        compare(App.setup.line.title, "");
        press("playInto");
        press("playInto/0");
        compare(App.setup.side, SetupController.First);
        press("startGame");
        tryVerify(() => find("playPage").onScreen);
        playMoves("d3 f6 e6");
        verify(harness.moves(App.play).startsWith("d3 c5 f6 f5 e6"), harness.moves(App.play));
        resign();
        compare(App.play.status.resultNote, "Counted as an assisted game");
        goHome();
        press("statsTab");
        awaitValue(() => rows("openingResults", "title").length, 1);
        verify(/^Assisted: 0 won, 0 drawn, 1 lost/.test(find("openingResults/0").note));
    }
}
