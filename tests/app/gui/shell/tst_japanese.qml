import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Japanese"

    // Names that stay as they are, squares such as f5, and paths.
    readonly property var foreign: /Kansosen|English|MariaDB|SQLite|CSV|AI|(?:[a-h]\d)+|\/\S*/g

    function verifyAllIsJapanese(page) {
        settle();
        const texts = visibleItems(() => true).map(item => `${item.text ?? ""} ${item.Accessible.name}`);
        verify(texts.some(text => /[ぁ-ん]/.test(text)), `${page} has Japanese`);
        const latin = texts.filter(text => /[A-Za-z]{2}|[ぁ-ん]\./.test(text.replace(foreign, "")));
        compare(latin.join("\n"), "", page);
    }

    function chooseLanguage(name, games) {
        press("settings");
        press(`language/${Math.max(App.settings.languageNames.indexOf(name), 0)}`);
        tryCompare(find("gamesTab"), "text", games, patience);
        verify(!lookUp("languageNote"));
        press("closeSheet");
    }

    function init() {
        App.settings.animations = false;
        App.play.pace = 0;
        resize(390, 844);
        harness.forgetGames();
        chooseLanguage("日本語", "対局");
    }

    function cleanupTestCase() {
        chooseLanguage("System", "Games");
    }

    function test_a_change_in_mid_game_waits_for_the_home_page() {
        press("game/othello");
        verifyAllIsJapanese("first question");
        press("experience/skip");
        press("menu");
        press("menu/settings");
        press(`language/${App.settings.languageNames.indexOf("English")}`);
        compare(find("languageNote").text, "The language changes when you return to the home page.");
        press("closeSheet");
        verifyAllIsJapanese("play");
        goHome();
        tryCompare(find("gamesTab"), "text", "Games", patience);
        compare(visibleItems(item => /[ぁ-んァ-ン]/.test(item.text ?? "")).map(item => item.text), []);
    }

    function test_every_game_is_set_up_and_played_in_japanese_data() {
        return ["othello", "kalah", "breakthrough", "connect-four"].map(tag => ({ tag }));
    }

    function test_every_game_is_set_up_and_played_in_japanese(data) {
        press(`setup/${data.tag}`);
        verifyAllIsJapanese("setup");
        press("closeSheet");
        continueSaved(data.tag, harness.startOf(data.tag) + " ;", "", "alphabeta:level=1");
        playMoves("");
        awaitTurn();
        verifyAllIsJapanese("play");
    }

    function test_a_game_is_played_reviewed_and_counted_in_japanese() {
        verifyAllIsJapanese("home");
        press("game/weighted-tictactoe");
        verifyAllIsJapanese("puzzle");
        press("typeBoard");
        type("startText", "-412 238 -77 905 -630 141 -58 -820 366");
        press("useStart");
        press("goFirst");
        askForTheMove();
        awaitMessage(/^最善手は/);
        verifyAllIsJapanese("hint");
        playToTheEnd();
        awaitMessage(/の勝ち/);
        verifyAllIsJapanese("result");
        goHome();

        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "othello-engine:level=3", "");
        verifyAllIsJapanese("review");
        press("nextMistake");
        awaitLesson(/^\d+手目の[a-h]\d.*です \| .*。 \| 最善手は/);
        verifyAllIsJapanese("mistake");
        goHome();
        press("statsTab");
        verifyAllIsJapanese("stats");
        press("pluginsTab");
        verifyAllIsJapanese("plugins");
    }
}
