import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Practice"

    // The first player has lost, by playing into the corner where only the centre wins.
    readonly property string lostPuzzle: "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3"
    readonly property string sownGame: "4 4 6 2 1 2 3 5 2 4 1 2 4 4 3 2 5 1 2 3 1 2 2 5 3 6 4 2"

    function test_practice_is_chosen_by_game_and_allows_a_second_try() {
        reviewPastGame("kalah", sownGame, "", "random");
        goHome();
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        goHome();
        awaitValue(() => App.practice.dueGames.count, 2);
        press("practice");
        press("practise/weighted-tictactoe");
        compare(find("cardCounter").text, "1 of 1");
        tapTarget(0);
        awaitLesson(/^No, there is better than top left \| You have one more try/);
        compare(harness.valuesOn(App.practice.board), 0);
        tapTarget(4);
        awaitLesson(/^Yes, centre is best \| This position comes back in 10 minutes/);
    }

    function test_a_mistake_is_shown_tried_again_and_practised_data() {
        return [{ tag: "othello", moves: "f5f6d3e3f3g5h5f4f7", players: ["random", ""] },
            { tag: "weighted-tictactoe", moves: lostPuzzle, players: ["", "random"] },
            { tag: "kalah", moves: sownGame, players: ["", "random"] }];
    }

    function test_a_mistake_is_shown_tried_again_and_practised(data) {
        reviewPastGame(data.tag, data.moves, ...data.players);
        press("nextMistake");
        const ply = App.review.display.ply;
        const best = harness.tapsInReview(App.review, "best");
        verify(App.review.card.isBad, lesson());
        press("showMe");
        verify(App.review.display.ply > ply);
        press("returnToGame");
        compare(App.review.display.ply, ply);

        press("tryAgain");
        find("practicePage");
        compare(harness.valuesOn(App.practice.board), 0);
        best.forEach(tapTarget);
        awaitLesson(/^Yes, /);
        verify(harness.valuesOn(App.practice.board) > 1);
        press("nextCard");
        find("reviewPage");

        goHome();
        const due = App.practice.dueCount;
        verify(due > 0);
        press("practice");
        press("giveUp");
        awaitLesson(/^What was wrong.*This position comes back in 10 minutes/);
        press("showMe");
        press("dropCard");
        press("confirm");
        goHome();
        compare(App.practice.dueCount, due - 1);
    }

    function test_a_finished_game_joins_practice_without_being_opened() {
        continueSaved("weighted-tictactoe", "0 0 0 0 1 0 0 0 0 ;", "", "alphabeta");
        playMoves("a1");
        playToTheEnd();
        goHome();
        tryVerify(() => lookUp("practice/due")?.text === "1 position is due", patience);
        press("practice");
        tapTarget(4);
        awaitLesson(/^Yes, centre is best \| This position comes back tomorrow/);
        press("nextCard");
        compare(find("practice/due").text, "All done. The next is due tomorrow");
    }
}
