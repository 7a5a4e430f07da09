import QtQuick
import QtTest
import Kansosen
import "../harness"

// The app by keyboard alone, and what a screen reader is told meanwhile. Nothing here touches.
AppCase {
    readonly property string blackMustPass: "f5 f6 d3 g5 h5 h4 f7 c5 b5 h6"

    name: "Keys"

    SignalSpy {
        id: speech

        target: Speech
        signalName: "said"
    }

    function awaitSpeech(pattern) {
        tryVerify(() => Array.from(speech.signalArguments).some(said => pattern.test(said[0])), patience, `${pattern} is said`);
        speech.clear();
    }

    // Every stop on the way must be in sight and marked.
    function tabTo(name) {
        find(name);
        for (let stop = 0; stop === 0 || window.activeFocusItem.objectName !== name; ++stop) {
            verify(stop < 80, `Tab reaches ${name}`);
            keyClick(Qt.Key_Tab);
            const item = window.activeFocusItem;
            const middle = item.mapToItem(null, item.width / 2, item.height / 2);
            verify(middle.y > 0 && middle.y < window.height, `${item.objectName} is in sight`);
            verify(!item.clicked || visibleItems(ring => ring.objectName === "focusRing", item).length === 1, `${item.objectName} is marked`);
        }
    }

    function choose(name) {
        tabTo(name);
        pressKeys("Return");
    }

    function cursorTo(target) {
        const board = find("board");
        const goal = board.targetCenter(target);
        if (window.activeFocusItem.target === undefined) {
            keyClick(Qt.Key_Down);
        }
        for (let step = 0; window.activeFocusItem.target !== target; ++step) {
            verify(step < 40, `the cursor reaches ${target}`);
            const here = board.targetCenter(window.activeFocusItem.target);
            const [dx, dy] = [goal.x - here.x, goal.y - here.y];
            keyClick(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? Qt.Key_Right : Qt.Key_Left) : dy > 0 ? Qt.Key_Down : Qt.Key_Up);
        }
    }

    function enter(taps) {
        for (const target of taps) {
            cursorTo(target);
            keyClick(Qt.Key_Return);
            harness.catchUp();
        }
    }

    function resume(game, moves, first, second) {
        harness.saveGame(game, moves, first, second);
        App.home.refresh();
        harness.catchUp();
        pressKeys("Ctrl+1");
        choose("unfinished/0");
        tryVerify(() => find("playPage").onScreen);
    }

    function test_0_a_whole_game_its_review_and_practice() {
        pressKeys("Ctrl+N");
        compare(App.setup.gameId, "othello");
        tabTo("opponent/level");
        for (let level = App.setup.opponent.level; level > 1; --level) {
            keyClick(Qt.Key_Left);
        }
        compare(App.setup.opponent.level, 1);
        choose("startGame");
        tryVerify(() => find("playPage").onScreen);

        cursorTo(harness.tapsOf(App.play, "f5")[0]);
        compare(window.activeFocusItem.Accessible.name, "f5, empty, legal move");
        keyClick(Qt.Key_Space);
        harness.catchUp();
        awaitTurn();
        awaitSpeech(/^White played [a-h][1-8]$/);
        pressKeys("Ctrl+Z");
        compare(App.play.display.ply, 0);
        awaitSpeech(/taken back/);
        for (let step = 0; step < 3; ++step) {
            pressKeys("H");
        }
        awaitSpeech(/^Best is/);
        for (awaitTurn(); !App.play.status.isOver; awaitTurn()) {
            const before = App.play.display.ply;
            enter(harness.tapsOf(App.play, ""));
            verify(App.play.display.ply > before);
        }
        awaitSpeech(/wins? \d+–\d+|A draw/);

        pressKeys("R");
        awaitReview();
        const length = App.review.length;
        for (const [key, ply] of [["Left", length - 1], ["Home", 0], ["Right", 1], ["PgDown", 2], ["End", length]]) {
            pressKeys(key);
            compare(App.review.display.ply, ply, key);
        }
        pressKeys("N");
        awaitSpeech(/^Move \d+, .* was a (mistake|blunder|turning point)/);
        enter(harness.tapsInReview(App.review, "best"));
        compare(App.review.place, ReviewController.InVariation);
        const ply = App.review.display.ply;
        pressKeys("Esc");
        pressKeys("Left");
        compare(App.review.display.ply, ply - 1);

        choose("tryAgain");
        find("practicePage");
        pressKeys("H");
        verify(App.practice.isAnswered);
        pressKeys("N");
        find("reviewPage");
        pressKeys("Esc");
        pressKeys("Esc");
        pressKeys("Ctrl+2");
        choose("pastGame/0");
        find("reviewPage");
    }

    function test_a_pass_is_announced() {
        resume("othello", blackMustPass.slice(0, -3), "", "");
        enter(harness.tapsOf(App.play, "h6"));
        awaitSpeech(/^Black has no move and passes$/);
    }

    function test_every_game_has_rules_named_cells_and_takes_keys_data() {
        return ["othello", "connect-four", "kalah", "breakthrough", "weighted-tictactoe"].map(tag => ({ tag }));
    }

    function test_every_game_has_rules_named_cells_and_takes_keys(data) {
        pressKeys("Ctrl+1");
        choose(`setup/${data.tag}`);
        choose("howToPlay");
        const rules = find("rules").text;
        verify(rules.length > 100 && rules.length < 900, rules);
        pressKeys("Esc");
        choose("startGame");
        if (App.setup.isPuzzle) {
            choose("goFirst");
        }
        tryVerify(() => find("playPage").onScreen);
        pressKeys("F2");
        compare(find("rules").text, rules);
        pressKeys("Esc");
        const names = visibleItems(item => item.description !== undefined, find("board")).map(cell => cell.Accessible.name);
        verify(names.length >= 6 && names.every(name => /\S, \S/.test(name)), names.join(" | "));
        compare(new Set(names).size, names.length);
        enter(harness.tapsOf(App.play, ""));
        awaitSpeech(/^You played/);
    }

    function test_the_board_takes_the_focus_from_a_button_that_goes() {
        resume("othello", "f5", "", "");
        choose("takeBack");
        tryVerify(() => find("board").activeFocus);
        pressKeys("F10");
        choose("editPosition");
        choose("analysePosition");
        find("reviewPage");
    }

    function test_a_long_list_of_games() {
        openGames([desktop.write("many.txt", "f5d6c3\n".repeat(40) + "f5f6\n")]);
        find("collectionPage");
        pressKeys("End");
        compare(window.activeFocusItem.objectName, "listed/40");
        verify(window.activeFocusItem.visualFocus);
        pressKeys("Return");
        find("reviewPage");
        compare(harness.reviewedMoves(App.review), "f5 f6");
    }

    function test_plugins_settings_and_the_list_of_keys() {
        resize(360, 640);
        pressKeys("Ctrl+3");
        choose("store");
        find("closeSheet");
        pressKeys("Esc");
        compare(window.activeFocusItem.objectName, "store");

        pressKeys("Ctrl+,");
        choose("textSize/1");
        compare(Theme.bodyType, 18);
        pressKeys("Esc");
        pressKeys("Ctrl+=");
        pressKeys("Ctrl+=");
        compare(Theme.bodyType, 21);
        pressKeys("Ctrl+-");
        compare(Theme.bodyType, 18);

        pressKeys("F1");
        const quit = visibleItems(item => item.text === "Ctrl+Q")[0];
        verify(quit.mapToItem(null, 0, 0).y > window.height);
        for (let page = 0; page < 4; ++page) {
            pressKeys("PgDown");
        }
        verify(quit.mapToItem(null, 0, 0).y < window.height);
    }

    function test_text_follows_a_larger_system_font() {
        const usual = desktop.setFontPixels(20);
        App.settings.textSize = 0;
        const scale = Theme.textScale;
        desktop.setFontPixels(usual);
        compare(scale, 1.25);
    }
}
