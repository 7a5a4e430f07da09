import QtQuick
import Kansosen
import "../../tests/app/gui/harness"

// Reviews the game in session.json, and has its AI move once. run.py measures at each mark.
AppCase {
    readonly property int longestWait: 600000

    // The pause lets run.py take its readings before anything else happens.
    function mark(name: string): void {
        console.log(`mark: ${name}`);
        wait(300);
    }

    function test_session(): void {
        const session = JSON.parse(harness.readFile("session.json"));
        resize(360, 780);
        // A game against an AI could be reviewed in the background before the tap.
        harness.saveGame(session.game, session.moves, "", "");
        press("statsTab");
        find("pastGame/0");
        mark("ready");

        const start = Date.now();
        touch(find("pastGame/0"), 20, 20);
        tryVerify(() => App.review.isComplete || App.review.hasFailed, longestWait);
        verify(!App.review.hasFailed && App.review.length > 0);
        mark(`reviewed ${Date.now() - start}`);

        goHome();
        continueSaved(session.game, session.firstHalf, ...session.players);
        tryVerify(() => App.play.status.awaitsPerson || App.play.status.isOver, longestWait);
        verify(App.play.display.ply > session.firstHalfLength);
        mark("answered");
    }
}
