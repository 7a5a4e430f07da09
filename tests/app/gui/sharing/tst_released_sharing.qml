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

    // The release marked no game as it finished, so its undelivered one is not known to be shareable.
    function test_sharing_marks() {
        if (!statsServer.address()) {
            skip("The stats server is not built");
        }
        press("statsTab");
        awaitValue(() => find("sharing/status").text,
            `Sharing with ${statsServer.address()}\nGames sent: 1.\nRefused: 1. The last reason: Another game has this id`);
        press("sharing/setUp");
        press("sharing/withdraw");
        awaitValue(() => [/off\.$/.test(find("sharing/status").text), App.sharing.canWithdraw], [true, false]);
    }
}
