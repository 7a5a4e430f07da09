import QtQuick
import Kansosen
import "../harness"

// Kalah, Breakthrough and Connect Four, which the app knows only through their plugins.
AppCase {
    name: "Games"

    readonly property var games: [
        { id: "kalah", midgame: "3 6 2 1 1 3 5 4", ending: /^(You win|North wins|A draw,) \d+–\d+$/ },
        { id: "breakthrough", midgame: "d2d3 e7e6 c2c3 d7d6 d3d4 f7f6 e2e3 e6e5 b2b3 g7g6",
          ending: /^(You win|Black wins) with / },
        { id: "connect-four", midgame: "d d e c c e d d b f", ending: /with four in a row$|^A draw$/ }
    ]

    function shoot(name) {
        settle();
        harness.screenshot(window, `${name}-${window.width}x${window.height}`);
    }

    function test_a_whole_game_data() {
        return games.map(game => ({ tag: game.id, game }));
    }

    function test_a_whole_game(data) {
        press(`game/${data.tag}`);
        tryVerify(() => find("playPage").onScreen);
        playToTheEnd();
        awaitMessage(data.game.ending);
        shoot(`${data.tag}-result`);
        compare(harness.results().map(result => result.split(" ")[0]), [data.tag]);
    }

    function test_hints_data() {
        return [[360, 640], [390, 844], [1280, 800]].map(size => ({ tag: size.join("x"), size }));
    }

    function test_hints(data) {
        resize(...data.size);
        App.settings.dark = data.size[0] !== 360;
        for (const game of games) {
            continueSaved(game.id, game.midgame, "", "");
            shoot(game.id);
            askForTheMove();
            awaitMessage(/^Best is/);
            shoot(`${game.id}-hint`);
            // One tap is enough at every size: no cell is so small that it needs a preview.
            const before = App.play.display.ply;
            harness.tapsOf(App.play, "").forEach(tapTarget);
            compare(App.play.display.ply, before + 1);
            goHome();
        }
        shoot("games-home");
    }

    function test_an_extra_turn_is_announced() {
        continueSaved("kalah", "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S ;", "", "random");
        playMoves("3");
        compare(message(), "You played pit 3 and move again");
        verify(App.play.status.awaitsPerson);
        playMoves("1");
        awaitTurn();
        compare(message(), "");
    }

    function test_seeds_fly_and_discs_drop_data() {
        return [{ tag: "kalah", before: "1 1", move: "6" }, { tag: "connect-four", before: "d d", move: "c" }];
    }

    function test_seeds_fly_and_discs_drop(data) {
        App.settings.animations = true;
        continueSaved(data.tag, data.before, "", "");
        const step = playAndHoldStep(data.move);
        const heightsAt = progress => {
            step.target.progress = progress;
            shoot(`${data.tag}-step${100 * progress}`);
            return visibleItems(item => item.motion >= 0).map(item => item.y + item.height / 2);
        };
        const early = heightsAt(0.2);
        verify(heightsAt(0.5).some((y, index) => Math.abs(y - early[index]) > 48));
        step.complete();
    }

    function test_black_drags_upward_on_a_small_breakthrough_board() {
        continueSaved("breakthrough", "OOOOOO/OOOOOO/------/------/XXXXXX/XXXXXX X ; c2c3", "random", "");
        const board = find("board");
        const [from, to] = harness.tapsOf(App.play, "b5c4").map(target => board.targetCenter(target));
        verify(to.y < from.y && to.x < from.x);
        touchEvent(board).press(0, board, from.x, from.y).commit();
        for (const share of [0.5, 1]) {
            touchEvent(board).move(0, board, from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)).commit();
            settle();
        }
        shoot("breakthrough-drag");
        touchEvent(board).release(0, board, to.x, to.y).commit();
        verify(harness.moves(App.play).startsWith("c2c3 b5c4"));
    }

    function test_the_board_size_is_chosen_in_set_up() {
        for (const [choice, rows] of [[1, 6], [0, 8]]) {
            press("setup/breakthrough");
            press(`option/size/${choice}`);
            press("startGame");
            tryVerify(() => find("playPage").onScreen);
            compare(harness.position(App.play).split("/").length, rows);
            goHome();
        }
    }
}
