import QtQuick
import Kansosen
import "../harness"

AppCase {
    readonly property string win: "f5 f6 d3 e3 f3 g5 h5 f4 f7"

    name: "Sharing"

    function share(address) {
        press("statsTab");
        press("sharing/setUp");
        type("sharing/address", address);
        press("sharing/start");
    }

    function awaitStatus(pattern) {
        tryVerify(() => pattern.test(find("sharing/status").text), patience, `${pattern}`);
    }

    function resignAGame(moves = "f5 d6") {
        goHome();
        continueSaved("othello", moves, "", "othello-engine:level=2");
        resign();
        goHome();
        press("statsTab");
    }

    function stop() {
        press("sharing/setUp");
        press("sharing/stop");
        awaitStatus(/Sharing is off/);
    }

    function test_someone_without_a_server_is_told_how_to_get_one() {
        press("statsTab");
        awaitStatus(/one of you runs one/);
        press("sharing/help");
        expectText("sharing/purpose", /works without one/);
    }

    function test_everyone_is_shown_beside_you() {
        const address = statsServer.start();
        if (!address) {
            skip("The stats server is not built");
        }
        harness.saveGame("othello", win, "", "othello-engine:level=2");
        share("not an address");
        verify(/not a server's address/.test(find("sharing/error").text));
        harness.screenshot(window, "sharing-sheet");
        type("sharing/address", address);
        press("sharing/start");
        awaitStatus(/sent: 0\.$/);

        harness.saveGame("othello", win, "", "othello-engine:level=5");
        resignAGame();
        awaitStatus(/sent: 2\.$/);
        tryVerify(() => lookUp("total/0/everyone")?.counts === "0 won, 0 drawn, 1 lost", patience);
        compare(find("total/0/you").counts, "1 won, 0 drawn, 1 lost");

        // Other people's levels appear too.
        harness.forgetGames();
        resignAGame("f5 f6");
        tryVerify(() => lookUp("total/0/everyone")?.counts === "0 won, 0 drawn, 2 lost", patience);
        compare(find("total/1/everyone").counts, "1 won, 0 drawn, 0 lost");
        compare(find("total/1/you").wins, 0);
        scrollTo(find("sharing/setUp"));
        settle();
        harness.screenshot(window, "sharing-totals");
        stop();
        verify(!lookUp("total/0/everyone"));
    }

    function test_games_wait_while_the_server_is_down() {
        const address = statsServer.start();
        if (!address) {
            skip("The stats server is not built");
        }
        share(address);
        statsServer.kill();
        resignAGame();
        awaitStatus(/sent: 0\. Waiting: 1/);
        verify(/cannot be reached/.test(find("sharing/trouble").text));
        compare(harness.results(), ["othello othello-engine 2 loss alone"]);
        scrollTo(find("sharing/setUp"));
        settle();
        harness.screenshot(window, "sharing-trouble");

        statsServer.restart();
        awaitStatus(/sent: 1\.$/);
        tryVerify(() => !lookUp("sharing/trouble"), patience);
        stop();
    }

    function test_sent_games_are_taken_back_even_if_the_server_is_down_at_first() {
        const address = statsServer.start();
        if (!address) {
            skip("The stats server is not built");
        }
        share(address);
        resignAGame();
        awaitStatus(/sent: 1\.$/);
        statsServer.kill();
        press("sharing/setUp");
        scrollTo(find("sharing/withdraw"));
        settle();
        harness.screenshot(window, "sharing-withdraw");
        press("sharing/withdraw");
        awaitStatus(/Sharing is off.\nGames still to be taken back: 1\.$/);
        statsServer.restart();
        awaitStatus(/Sharing is off.$/);

        share(address);
        resignAGame("f5 f6");
        awaitStatus(/sent: 1\.$/);
        tryVerify(() => lookUp("total/0/everyone")?.counts === "0 won, 0 drawn, 1 lost", patience);
        compare(find("total/0/you").counts, "0 won, 0 drawn, 2 lost");
        stop();
    }

    function test_a_wrong_address_loses_nothing() {
        const address = statsServer.start();
        if (!address) {
            skip("The stats server is not built");
        }
        share(`${address}/elsewhere`);
        resignAGame();
        tryVerify(() => /Check the address/.test(lookUp("sharing/trouble")?.text), patience);
        share(address);
        awaitStatus(/sent: 1\.$/);
        stop();
    }
}
