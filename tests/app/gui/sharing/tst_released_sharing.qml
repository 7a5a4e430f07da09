import QtQuick
import Kansosen
import "../harness"

// The app starts on a copy of tests/released/format-1/app. AppCase's cleanup fails on any notice.
AppCase {
    name: "ReleasedSharing"

    // AppCase's own would empty the folder and change the settings.
    function init() {
        settle();
    }

    // The server starts empty, so it shows that only the undelivered game is sent.
    function test_sharing_marks() {
        if (!statsServer.address()) {
            skip("The stats server is not built");
        }
        press("statsTab");
        awaitValue(() => find("sharing/status").text,
            `Sharing with ${statsServer.address()}\nGames sent: 2.\nRefused: 1. The last reason: Another game has this id`);
        awaitValue(() => rows("total", "opponent", "allWins", "allDraws", "allLosses"),
            [["Engine, level 2", 0, 0, 0], ["Alpha-beta, level 6", 0, 0, 0], ["Random", 0, 0, 1]]);
    }
}
