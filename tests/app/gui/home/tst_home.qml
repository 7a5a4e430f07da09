import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Home"

    // In the order in which they are read.
    function listed() {
        return visibleItems(item => /^game\/[^/]*$/.test(item.objectName)).map(item => item.gameId).reverse();
    }

    function test_the_game_played_last_comes_first() {
        harness.saveGame("kalah", "1", "", "");
        App.home.refresh();
        awaitValue(() => listed()[0], "kalah");
        verify(find("game/kalah").height > 2 * find(`game/${listed().pop()}`).height);
    }

    function test_with_many_games_the_rest_are_found_by_name() {
        verify(!lookUp("gameSearch"));
        const before = App.home.gameCount;
        const added = ["template", "frozen", "sound_game", "crashing_game", "hanging_game", "absurd_board_game", "absurd_moves_game"];
        added.forEach(name => harness.dropLibrary(name));
        tryCompare(App.home, "gameCount", before + added.length, patience);
        compare(listed().length, 12);

        type("gameSearch", "TICTAC");
        compare(listed(), ["weighted-tictactoe"]);
        type("gameSearch", "zzz");
        expectText("noGames", /No game has that name/);
        press("clearSearch");
        press("allGames");
        compare(listed().length, App.home.gameCount);

        pressKeys("Ctrl+F");
        verify(find("gameSearch").activeFocus);
        type("gameSearch", "kal");
        keyClick(Qt.Key_Return);
        find("playPage");
        compare(App.play.display.gameId, "kalah");
        goHome();
        compare(find("gameSearch").text, "");
    }
}
