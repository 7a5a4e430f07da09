import QtQuick
import Kansosen

AppCase {
    name: "Review"

    // The first player has lost, by playing into the corner where only the centre wins.
    readonly property string lostPuzzle: "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3"

    function reviewPastGame(game, moves, first, second) {
        harness.saveGame(game, moves, first, second);
        press("statsTab");
        press("pastGame/0");
        find("reviewPage");
    }

    function test_stepping_through_a_past_game() {
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        compare(message(), "You win 64–0");
        press("stepBack");
        compare(message(), "White played f4");
        press("toStart");
        compare(message(), "The start");
        press("stepForward");
        compare(message(), "You played f5");
        press("scrubber", 0.98);
        compare(find("plyCounter").text, "Move 9 of 9");
        resize(1280, 800);
        press("move/3");
        compare(message(), "You played d3");
    }

    function test_the_best_move_says_how_the_game_ends() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        press("toStart");
        press("bestMove");
        awaitMessage(/^Best is .*\. You win 1–0$/);
        press("stepForward");
        press("stepForward");
        awaitMessage(/^Best is .*, but you cannot win: Blue wins 1–0$/);
    }

    function test_replaying_on_the_other_side_is_never_counted() {
        reviewPastGame("weighted-tictactoe", lostPuzzle, "", "alphabeta");
        press("replay");
        press("replayAs/1");
        awaitTurn(App.trial);
        compare(harness.moves(App.trial), "b2");
        playToTheEnd(App.trial);
        const length = App.trial.display.ply;
        press("takeBack");
        verify(App.trial.display.ply <= length - 2);
        playToTheEnd(App.trial);
        press("review");
        find("reviewPage");
        compare(harness.results(), ["weighted-tictactoe alphabeta 6 loss alone"]);
        compare(harness.savedMoves(), "no save");
    }

    function test_a_move_in_review_is_tried_against_the_ai() {
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        press("toStart");
        tapTarget(19);
        find("playPage");
        awaitTurn(App.trial);
        verify(/^d3 \w\w$/.test(harness.moves(App.trial)), harness.moves(App.trial));
    }

    function test_review_in_mid_game_leaves_the_game_but_its_advice_is_help() {
        continueSaved("othello", "f5 d6 c3 d3", "", "random");
        press("review");
        press("stepBack");
        press("stepBack");
        press("playOn");
        playMoves("c5", App.trial);
        press("back");
        press("back");
        compare(harness.moves(App.play), "f5 d6 c3 d3");
        compare(harness.savedMoves(), "f5 d6 c3 d3");
        resign();
        compare(harness.results(), ["othello random 1 loss assisted"]);
    }

    function test_stats_keep_assisted_games_apart() {
        press("statsTab");
        verify(find("statsNote").text.startsWith("Finish a game"));
        goHome();
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "alphabeta:level=2");
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "alphabeta:level=2", "");
        continueSaved("othello", "f5 d6", "", "random");
        press("takeBack");
        resign();
        goHome();

        const counts = row => [row.heading, row.opponent, row.wins, row.draws, row.losses];
        press("statsTab");
        compare(counts(find("total/0")), ["Othello", "Alpha-beta, level 2", 1, 0, 1]);
        verify(!lookUp("total/1"));
        press("assistance/1");
        compare(counts(find("total/0")), ["Othello", "Random", 0, 0, 1]);
        press("removeResult/0");
        press("confirm");
        compare(harness.results().length, 2);
    }

    function test_older_games_come_a_page_at_a_time() {
        for (let game = 0; game < 32; ++game) {
            harness.saveGame("weighted-tictactoe", lostPuzzle, "", "random");
        }
        press("statsTab");
        verify(!lookUp("pastGame/31"));
        press("olderGames");
        find("pastGame/31");
        verify(!lookUp("olderGames"));
    }
}
