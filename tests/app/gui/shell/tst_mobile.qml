import QtQuick
import Kansosen
import "../harness"

// What Android asks of the app. A desktop build shares most of it, and must not have the rest.
AppCase {
    name: "Mobile"

    readonly property int away: App.isMobile ? Qt.ApplicationInactive : Qt.ApplicationSuspended
    // It never ends, so it is thinking until it is stopped.
    readonly property string slowAi: "alphabeta:depth=60"

    function test_bundled_plugins_have_bare_names_and_no_external_engines() {
        const paths = Array.from(harness.bundledLibraries());
        verify(paths.some(path => path.endsWith("libkansosen_othello.so")), paths);
        compare(paths.filter(path => !path.includes("/")).length, App.isMobile ? paths.length : 0);
        compare(paths.some(path => path.includes("nboard")), !App.isMobile);
    }

    function test_going_inactive_stops_the_opponent_with_the_game_saved() {
        continueSaved("othello", "f5 d6", "", slowAi);
        playMoves("c3");
        verify(App.play.status.isThinking);
        desktop.setAppState(Qt.ApplicationInactive);
        compare(App.play.status.isThinking, !App.isMobile);

        // Without a wait: Android delivers no more timers.
        desktop.setAppState(away);
        verify(!App.play.status.isThinking);
        compare(harness.savedMoves(), "f5 d6 c3");
        desktop.setAppState(Qt.ApplicationActive);
        verify(App.play.status.isThinking);
    }

    function test_going_inactive_stops_a_review_and_saves_it() {
        continueSaved("othello", "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1 b6", "", "");
        App.reviewGameInPlay();
        const leaveAtFirstValue = () => {
            if (harness.valuedAndStored(App.review)[0] > 0) {
                App.review.changed.disconnect(leaveAtFirstValue);
                desktop.setAppState(away);
            }
        };
        App.review.changed.connect(leaveAtFirstValue);
        tryVerify(() => !App.inForeground, patience);
        verify(!App.review.running && !App.review.isComplete);
        const counts = harness.valuedAndStored(App.review);
        compare(counts[1], counts[0]);
        desktop.setAppState(Qt.ApplicationActive);
        verify(App.review.running);
    }

    function test_back_closes_what_is_open_and_leaves_only_the_second_time() {
        press("game/othello");
        press("menu");
        press("resign");
        find("confirm");
        while (lookUp("closeSheet")) {
            const sheets = visibleItems(item => item.objectName === "closeSheet").length;
            pressKeys("Back");
            compare(visibleItems(item => item.objectName === "closeSheet").length, sheets - 1);
            find("playPage");
        }
        verify(!App.play.status.isOver);
        pressKeys("Back");
        press("statsTab");
        pressKeys("Back");
        find("game/othello");
        verify(!lookUp("toast"));

        pressKeys("Back");
        compare(lookUp("toast")?.text, App.isMobile ? "Press Back again to leave" : undefined);
        tryVerify(() => !lookUp("toast"));
        keySequence("Back");
        verify(window.visible, "the first press has lapsed");
        keySequence("Back");
        compare(window.visible, !App.isMobile);
        window.show();
        window.requestActivate();
        tryVerify(() => App.inForeground);
    }

    function test_rotation_keeps_the_game_and_an_open_sheet() {
        continueSaved("othello", "f5 d6", "", "");
        press("menu");
        resize(844, 390);
        press("closeSheet");
        playMoves("c3");
        resize(390, 844);
        playMoves("d3");
        compare(harness.savedMoves(), "f5 d6 c3 d3");
    }

    function test_games_and_results_go_through_content_uris() {
        const uri = desktop.contentUri("primary%3Agame.txt");
        desktop.write("content:/files/primary%3Agame.txt", `f5d6c3${" ".repeat(500)}`);
        openGames([uri]);
        find("reviewPage");
        compare(harness.reviewedMoves(App.review), "f5 d6 c3");
        pressKeys("Ctrl+S");
        press("saveAs");
        find("fileNameTextField");
        keyClick(Qt.Key_Escape);
        find("gameSaver").chosen(uri);
        tryVerify(() => visibleItems(item => item.objectName === "toast" && /^Saved as/.test(item.text)).length);
        const saved = desktop.read("content:/files/primary%3Agame.txt");
        verify(/f5.*d6.*c3/i.test(saved) && saved.length < 500, saved);
        goHome();

        continueSaved("othello", "f5 d6", "", "random");
        resign();
        goHome();
        press("statsTab");
        find("exporter").chosen(desktop.contentUri("%E7%B5%90%E6%9E%9C.csv"));
        tryVerify(() => lookUp("exportNote")?.text === "Games exported: 1");
        verify(desktop.read("content:/files/%E7%B5%90%E6%9E%9C.csv").includes(",random,"));
    }

    function test_a_plugin_installs_from_a_content_uri_after_a_wrong_file_there() {
        press("pluginsTab");
        const uri = desktop.contentUri("libchosen.so");
        for (const [library, outcome] of [["newer_abi", InstallController.Refused], ["sound_game", InstallController.Installed]]) {
            verify(desktop.copyFile(harness.library(library), "content:/files/libchosen.so"));
            find("pluginChooser").chosen(uri);
            press("startInstall");
            awaitChecks();
            compare(App.installer.stage, outcome, App.installer.message);
            press("closeInstall");
        }
        find("library/libchosen.so");
        goHome();
        press("game/sound-game");
        press("experience/skip");
        playMoves("");
    }

    function test_a_build_for_play_takes_no_plugins() {
        press("pluginsTab");
        find("library/libkansosen_othello.so");
        compare(lookUp("install") !== undefined, App.takesAddedPlugins);
    }
}
