import QtQuick
import QtTest
import Kansosen
import "../harness"

// The store takes two seconds over each call, as one far away might.
AppCase {
    name: "SlowStore"
    awaitsStore: false

    SignalSpy {
        id: animations

        signalName: "animatingChanged"
    }

    function initTestCase() {
        harness.dropLibrary("slow_store");
        tryVerify(() => {
            App.duties.offerStores();
            App.duties.refresh();
            App.duties.choose("slow-store");
            return App.duties.storeName === "Slow";
        }, patience);
    }

    function slowDown() {
        harness.writeFile("slow", "");
        // Far more calls than a test could outlast, so the store is never idle.
        for (let visit = 0; visit < 100; ++visit) {
            App.imported.remove(`nothing-${visit}`);
        }
    }

    function speedUp() {
        harness.removeFile("slow");
        App.stats.refresh();
        tryVerify(() => !App.stats.isReading, patience);
    }

    function test_taps_and_animation_go_on_and_nothing_is_lost() {
        slowDown();
        App.settings.animations = true;
        continueSaved("weighted-tictactoe", "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2", "", "alphabeta");
        animations.target = find("board");
        playMoves("c2");
        awaitTurn();
        verify(animations.count > 0);
        tryVerify(() => !find("board").animating, patience);
        compare(harness.savedMoves(), harness.moves(App.play));
        playToTheEnd();
        compare(harness.filesIn("undelivered").length, 1);

        App.reviewGameInPlay();
        find("reviewPage");
        App.review.goTo(0);
        settle();
        harness.tapsInReview(App.review, "b2").forEach(tapTarget);
        compare(App.review.variations.count, 1);
        goHome();
        press("statsTab");
        find("statsWaiting");
        harness.screenshot(window, "slow-store");
        verify(!lookUp("statsNote"));
        compare(harness.filesIn("undelivered").length, 1);

        speedUp();
        compare(harness.filesIn("undelivered").length, 0);
        press("pastGame/0");
        awaitReview();
        compare(App.review.variations.count, 1);
        goHome();
        tryCompare(App.practice, "dueCount", 1, patience);
        const threads = harness.readFile("store-calls.txt");
        verify(threads.includes("background") && !threads.includes("main"));
    }

    function test_the_answer_to_a_tap_is_dropped_once_the_player_has_moved_on() {
        slowDown();
        desktop.copy("f5d6c3");
        press("paste");
        tryVerify(() => !App.importer.isReading, patience);
        press("pluginsTab");
        speedUp();
        verify(!lookUp("reviewPage"));
        App.imported.refresh();
        tryCompare(App.imported.games, "count", 1, patience);
    }
}
