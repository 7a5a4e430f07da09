import QtQuick
import Kansosen

// Every page at every size.
LayoutCase {
    name: "Layout"

    readonly property string midgame: "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6"
    readonly property string wholeGame: "c4e3f6e6f4c5d6f3c6f5d3f7e2d7g4c3g5d2g6b4a3c7c1d1f8b1b6a4b5a2e8d8b3c2e7g3f2e1h3g2c8h2h1h4g1a5h5a6b7f1a1a8a7b8b2g8g7h8h7h6"

    function test_the_editor() {
        continueSaved("othello", midgame, "", "");
        press("menu");
        press("editPosition");
        inspectAtEverySize("editor");
        App.settings.dark = false;
        inspect("editor-light");
        press("playPosition");
        inspectAtEverySize("editor-play");
        press("closeSheet");
        goHome();
        press("setup/weighted-tictactoe");
        press("editPosition");
        tryVerify(() => find("editorPage").onScreen);
        tapTarget(1);
        inspectAtEverySize("editor-number");
        press("closeSheet");
        press("tool/2");
        tapTarget(4);
        inspectAtEverySize("editor-wrong");
    }

    function test_the_course() {
        press("setup/othello");
        press("learn");
        inspectAtEverySize("course");
        press("courseLesson/frontier");
        inspectAtEverySize("course-lesson");
    }

    function test_every_page_data() {
        return sizes.map(size => ({ tag: size.join("x"), size }));
    }

    function test_every_page(data) {
        useSize(data.size);
        inspect("home-empty");
        press("setup/othello");
        inspect("setup");
        press("howToPlay");
        inspect("rules");
        press("closeSheet");
        press("closeSheet");
        press("settings");
        inspect("settings");
        press("keys");
        inspect("keys");
        press("closeSheet");
        press("settings");
        press("backup");
        inspect("backup");
        press("closeSheet");

        press("game/weighted-tictactoe");
        inspect("puzzle");
        press("typeBoard");
        inspect("typed-board");
        type("startText", "-412 238 -77 905 -630 141 -58 -820 366");
        press("useStart");
        press("goFirst");
        playMoves("a2");
        awaitTurn();
        askForTheMove();
        awaitMessage(/^Best|^最善手は[^印]/);
        inspect("puzzle-hint");
        playToTheEnd();
        inspect("result");
        goHome();

        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "alphabeta:level=2");
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "mcts", "");
        continueSaved("othello", midgame, "", "alphabeta:level=4");
        inspect("play");
        press("menu");
        inspect("menu");
        press("closeSheet");
        press("review");
        inspect("review-unfinished");
    }

    function test_review_practice_and_progress() {
        for (let game = 0; game < 3; ++game) {
            harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "othello-engine:level=3");
        }
        harness.saveGame("othello", midgame, "", "othello-engine:level=4");
        reviewPastGame("othello", wholeGame, "", "othello-engine:level=4");
        inspectAtEverySize("review-end");
        press("nextMistake");
        press("nextMistake");
        inspectAtEverySize("review");
        press("menu");
        press("menu/legend");
        inspectAtEverySize("legend");
        press("legend/done");
        harness.tapsInReview(App.review, "best").forEach(tapTarget);
        awaitLesson(/Best is|最善手は/);
        inspectAtEverySize("variation");
        App.settings.studiesInTabs = true;
        for (const size of [everySize[0], everySize[4]]) {
            useSize(size);
            for (const tab of ["coach", "moves", "lines", "explorer", "numbers"]) {
                press(`studyTab/${tab}`);
                inspect(`study-${tab}`);
            }
        }
        App.settings.studiesInTabs = false;
        goHome();
        inspectAtEverySize("home");
        reviewPastGame("connect-four", "a d a d b d g d", "", "random");
        inspectAtEverySize("review-lessons");
        goHome();
        awaitValue(() => App.practice.dueGames.count, 2);
        press("practice");
        inspectAtEverySize("practice-choice");
        press("practise/othello");
        inspectAtEverySize("practice");
        press("giveUp");
        inspectAtEverySize("answer");
        goHome();
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "othello-engine:level=3");
        press("statsTab");
        tryVerify(() => App.progress.accuracy.length >= 4, 4 * patience);
        inspectAtEverySize("stats");
        for (const size of sizes) {
            useSize(size);
            scrollTo(find("sharing/setUp"));
            inspect("everyone");
        }
        press("sharing/setUp");
        inspectAtEverySize("sharing");
    }

    function test_import_and_export() {
        const record = (black, white, moves, ending) => JSON.stringify({
            format: "kansosen-record", version: 1, id: "3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84", game: "othello",
            rules_version: 1, options: {}, start: harness.startOf("othello"), moves: moves.match(/../g),
            players: [{ name: black }, { name: white }], event: "Club championship", date: "2024-05-31", ending });
        const games = [record("Éloïse Montgomery-Møller", "Ann Lee", midgame, { kind: "stated", winner: 1, scores: [20, 44] }),
            record("Ann Lee", "Bo", "f5d6a1"), record("Bo", "Kim", "f5f6d3e3f3g5h5f4f7")];
        press("imported");
        inspectAtEverySize("imported-empty");
        press("back");
        openGames([desktop.write("club.kansosen", `${games.join("\n")}\n`.repeat(4))]);
        press("listed/1");
        inspectAtEverySize("import-failure");
        press("closeSheet");
        inspectAtEverySize("collection");
        press("listed/0");
        awaitReview();
        inspectAtEverySize("import-review");
        press("menu");
        inspectAtEverySize("review-menu");
        press("menu/side");
        inspectAtEverySize("side");
        press("side/1");
        pressKeys("Ctrl+S");
        inspectAtEverySize("export");
        press("copyAs");
        goHome();
        press("imported");
        inspectAtEverySize("imported");
        goHome();
        desktop.copy("4453");
        press("paste");
        find("whichGame");
        inspectAtEverySize("which-game");
        press("closeSheet");
        pasteGame("f5d6c3\nI wish that I had played c5, or else c4");
        find("importNotes");
        inspectAtEverySize("import-notes");
        press("closeSheet");
    }

    function test_plugins() {
        press("pluginsTab");
        inspectAtEverySize("plugins-empty");
        for (const [library, name] of [[App.isMobile ? "illegal_ai" : "crashing_game", "refused"], ["sound_game", "installed"]]) {
            chooseLibrary(library);
            press("startInstall");
            awaitChecks();
            inspectAtEverySize(name);
            press("closeInstall");
        }
        chooseLibrary("hanging_ai");
        inspectAtEverySize("warning");
        press("startInstall");
        inspectAtEverySize("checking");
        press("closeInstall");

        harness.dropLibrary("template");
        harness.dropLibrary("truncated");
        find("library/libclobber.so");
        press("dismissNotice");
        press("library/libsound_game.so/on");
        inspectAtEverySize("plugins");
        press("library/libclobber.so", 0.3);
        inspectAtEverySize("plugin");
        press("closeSheet");
        press("analyst/othello");
        inspectAtEverySize("analyst");
    }

    function test_rotating_during_a_flip_and_in_review_loses_nothing() {
        App.settings.animations = true;
        continueSaved("othello", midgame, "", "");
        const step = playAndHoldStep("h4");
        step.target.progress = 0.45;
        resize(844, 390);
        verify(find("board").animating);
        step.complete();
        tryVerify(() => !find("board").animating);
        App.settings.animations = false;
        inspect("rotated-play");
        playMoves("");
        press("review");
        press("stepBack");
        resize(390, 844);
        inspect("rotated-review");
        compare(find("plyCounter").text, qsTranslate("ReviewCard", "Move %1 of %2").arg(18).arg(18));
    }
}
