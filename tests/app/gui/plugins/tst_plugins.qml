import QtQuick
import Kansosen
import "../harness"

// A library is never unloaded, so each test has libraries of its own.
AppCase {
    name: "Plugins"

    TextEdit {
        id: pasted
    }

    function install(name) {
        chooseLibrary(name);
        press("startInstall");
        awaitChecks();
    }

    // Gives the name of the library's card.
    function drop(name, file = `lib${name}.so`) {
        press("pluginsTab");
        harness.dropLibrary(name);
        return find(`library/${file}`).objectName;
    }

    function expectNotice(pattern) {
        expectText("notice", pattern);
        press("dismissNotice");
    }

    function test_a_strangers_game_is_installed_and_played_with_every_comfort() {
        chooseLibrary("template");
        expectText("installMessage", /^A plugin is a program/);
        expectText("noSandbox", /no sandbox/);
        verify(!harness.filesIn("plugins").includes("libclobber.so"));
        press("startInstall");
        awaitChecks();
        expectText("installMessage", /^Clobber passed its checks/);
        press("playInstalled");
        press("experience/skip");
        tryVerify(() => find("playPage").onScreen);
        compare(App.play.display.gameName, "Clobber");
        playMoves("a1b1");
        goHome();

        press("pluginsTab");
        compare(find("library/libclobber.so/facts").text, "Game, AI · 1.0.0 · A. N. Author");
        press("library/libclobber.so", 0.3);
        press("option/size/0");
        press("closeSheet");
        goHome();
        press("setup/clobber");
        press("opponent/match");
        pressLabelled("Lookahead");
        press("startGame");
        compare(harness.position(App.play), "4 XOXOOXOXXOXOOXOX X");
        askForTheMove();
        awaitMessage(/^Best is .*[a-d][1-4][a-d][1-4]/);
        playToTheEnd();
        awaitMessage(/with the last capture$/);
        verify(/^clobber clobber-lookahead 1 (win|loss) assisted$/.test(harness.results().join()), harness.results());

        goHome();
        press("statsTab");
        compare(find("total/0").heading, "Clobber (4×4)");
        press("pastGame/0");
        awaitReview();
        press("graph", 0.01);
        awaitLesson(/Best is .*[a-d][1-4][a-d][1-4]/);
    }

    function test_a_file_that_fails_is_not_installed_data() {
        return [{ tag: "not_a_library", cause: /not a (shared )?library/ },
                { tag: "crash_on_load", cause: /crashed/ },
                { tag: "newer_abi", cause: /needs a newer Kansosen/ },
                { tag: "illegal_ai", cause: /legal/ }].filter(row => !App.isMobile || row.tag !== "crash_on_load");
    }

    function test_a_file_that_fails_is_not_installed(data) {
        install(data.tag);
        compare(App.installer.stage, InstallController.Refused);
        expectText("failure/0", data.cause);
        press("copyFailures");
        pasted.clear();
        pasted.paste();
        verify(pasted.text.includes(find("failure/0").text), pasted.text);
        verify(!harness.filesIn("plugins").includes(`lib${data.tag}.so`));
    }

    function test_a_sound_file_with_a_taken_id_is_not_installed() {
        install("duplicate_id");
        expectText("installMessage", /"random" is already taken by Random/);
    }

    function test_checks_that_hang_show_progress_and_can_be_cancelled() {
        chooseLibrary("hanging_ai");
        press("startInstall");
        tryVerify(() => /^Check \d+ of \d+$/.test(find("installMessage").text), patience);
        find("installProgress");
        press("closeInstall");
        install("sound_ai");
        expectText("installMessage", /^sound-ai passed/);
        verify(!harness.filesIn("plugins").includes("libhanging_ai.so"));
    }

    function test_a_refused_library_shows_its_cause_and_can_be_removed() {
        const card = drop("no_entry_point");
        expectNotice(/libno_entry_point.so cannot be used/);
        expectText(`${card}/note`, /no entry point/);
        press(card, 0.3);
        expectText("libraryNote", /no entry point/);
        press("removeLibrary");
        press("confirm");
        verify(!lookUp(card));
        verify(!harness.filesIn("plugins").includes("libno_entry_point.so"));

        press("library/libkansosen_othello.so", 0.3);
        expectText("libraryByline", /^Version [\d.]+, by The Kansosen authors$/);
        verify(!lookUp("removeLibrary"));
    }

    function test_a_game_with_an_absurd_board_says_so_and_the_others_work() {
        drop("absurd_board_game");
        goHome();
        compare(find("game/absurd-board-game").tally, "Not working");
        press("game/absurd-board-game");
        expectNotice(/"absurd-board-game" drew a board with a size/);
        press("game/othello");
        playMoves("f5");
    }

    function test_a_game_with_an_absurd_move_count_is_kept() {
        drop("absurd_moves_game");
        goHome();
        continueSaved("absurd-moves-game", "two two", "", "");
        tapTarget(1);
        expectNotice(/"absurd-moves-game" reported more than 4096 legal moves/);
        verify(harness.savedMoves().startsWith("two two"), harness.savedMoves());
        goHome();
        find("unfinished/0");

        install("noisy_ai");
        expectText("installMessage", /^noisy-ai passed/); // The game's fault is not held against it.
    }

    function test_a_dropped_game_appears_and_its_save_outlasts_turning_it_off() {
        harness.dropLibrary("sound_game");
        find("game/sound-game");
        continueSaved("sound-game", "two", "", "");
        playMoves("one");
        goHome();
        press("pluginsTab");
        press("library/libsound_game.so/on");
        verify(!lookUp("analyst/sound-game"));
        goHome();
        verify(!lookUp("game/sound-game"));
        compare(find("unfinished/0").detail, "Kept until this game is installed again");

        press("pluginsTab");
        press("library/libsound_game.so", 0.3);
        press("useLibrary");
        press("closeSheet");
        goHome();
        press("continue");
        compare(harness.moves(App.play), "two one");
        goHome();

        install("newer_game");
        expectText("installMessage", /^Restart Kansosen/);
        verify(!lookUp("playInstalled"));
        press("closeInstall");
        expectText("library/libsound_game.so/note", /Restart/);
    }

    function test_the_chosen_analyst_and_store_are_used() {
        const card = drop("frozen", "libfrozen_v1.so");
        press("analyst/frozen-race");
        press("candidate/frozen-glance");
        compare(find("analyst/frozen-race/holder").text, "Glance");
        verify(find("analyst/othello/holder").text !== "Glance");
        press("store");
        press("candidate/frozen-memory");
        compare(find("store/holder").text, "Memory");
        goHome();

        // Any other analyst would prove that the second move wins.
        continueSaved("frozen-race", "5 0 ;", "", "random");
        askForTheMove();
        awaitMessage(/^Best is probably 1/);
        resign();
        goHome();
        press("statsTab");
        find("pastGame/0");
        compare(harness.results(), [], "nothing reached SQLite");

        press("pluginsTab");
        press(`${card}/on`);
        compare(find("store/holder").text, "None");
        press("store");
        press("candidate/sqlite");
        press("statsTab");
        find("statsNote");
        compare(App.stats.error, "");
    }
}
