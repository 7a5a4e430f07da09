import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Import"

    readonly property string blackMustPass: "f5f6d3g5h5h4f7c5b5h6"
    readonly property string wipeout: "f5f6d3e3f3g5h5f4f7"

    function reviewedMoves() {
        tryVerify(() => !App.importer.isReading && find("reviewPage").onScreen, patience);
        return harness.reviewedMoves(App.review);
    }

    function test_paste_data() {
        const five = ["f5d6c3d3c4", "1. F5 d6 2. C3 d3 3. C4", "f5-d6-c3-d3-c4", "Ｆ５ｄ６　ｃ３ｄ３ｃ４"];
        return [...five.map(text => ({ tag: text, text, moves: "f5 d6 c3 d3 c4" })),
            ...["f4", "PAf4", "--f4", " pass f4"].map(end => ({
                tag: end, text: blackMustPass + end, moves: "f5 f6 d3 g5 h5 h4 f7 c5 b5 h6 pass f4" }))];
    }

    function test_paste(data) {
        pasteGame(data.text);
        compare(reviewedMoves(), data.moves);
    }

    function test_what_is_refused_leaves_the_open_game_alone() {
        continueSaved("othello", "f5 d6", "", "random");
        for (const [text, cause] of [["f5PAd6", /[Mm]ove 2\b/], ["", /no text/], ["Hello", /no game/],
                ["f5".repeat(600000), /limited to 1 MB/], ["ｆ５".repeat(300000), /limited to 1 MB/]]) {
            desktop.copy(text);
            press("menu");
            press("menu/paste");
            awaitFailure(cause);
        }
        for (const [file, cause] of [[desktop.url("gone.txt"), /^gone.txt: No such file/],
                [desktop.writeZeros("huge.wtb", 64 * 1048576 + 1), /^huge.wtb: .*limited to 64 MB/],
                [desktop.write("empty.txt", ""), /^empty.txt: .*empty/], [desktop.url(""), /folder/]]) {
            openGames([file]);
            awaitFailure(cause);
        }
        desktop.copy(wipeout);
        pressKeys("Ctrl+V");
        awaitReview();
        press("back");
        compare(harness.savedMoves(), "f5 d6");
        playMoves("c3");
        resign();
        compare(harness.results(), ["othello random 1 loss alone"]);
    }

    function test_the_game_on_screen_is_offered_first() {
        harness.dropLibrary("frozen");
        find("game/frozen-race");
        for (const game of ["kalah", "frozen-race"]) {
            continueSaved(game, "1", "", "");
            desktop.copy("1 2");
            pressKeys("Ctrl+V");
            press("whichGame/0");
            compare(reviewedMoves(), "1 2");
            compare(App.review.display.gameId, game);
            goHome();
        }
    }

    function test_drops_copied_files_and_arguments() {
        const file = desktop.write("a #1 100% 棋譜.txt", "f5f6e6");
        for (const bring of [() => compare(desktop.drop(window, [], "f5f6e6"), Qt.CopyAction),
                () => compare(desktop.drop(window, [file], ""), Qt.CopyAction),
                () => { desktop.copyFiles([file]); press("paste"); },
                () => desktop.openArguments([desktop.path("a #1 100% 棋譜.txt")]),
                () => desktop.openArguments([`file://${desktop.path(encodeURIComponent("a #1 100% 棋譜.txt"))}`])]) {
            bring();
            compare(reviewedMoves(), "f5 f6 e6");
            goHome();
        }
        press("imported");
        compare(App.imported.games.count, 1);
    }

    function test_a_position_can_be_played_on() {
        pasteGame("0 0 0 0 1 0 0 0 0");
        awaitLesson(/to move \| Try moves.*Best is centre/);
        press("playOn");
        playMoves("b2", App.trial);
        openGames([desktop.write("two.txt", "f5d6\nf5f6\n")]);
        press("listed/1");
        compare(reviewedMoves(), "f5 f6");
        press("back");
        press("back");
        verify(harness.moves(App.trial).startsWith("b2"));
        playToTheEnd(App.trial);
        compare(harness.results(), []);
    }

    function test_a_list_counts_its_bad_games_and_is_returned_to_as_it_was() {
        openGames([desktop.write("many.txt", "f5d6c3\nf5d6a1\n" + "f5f6e6\nf5f4e3\n".repeat(50))]);
        compare(find("gameCount").text, "102 games");
        compare(find("badGames").text, "1 cannot be read");
        press("badGames");
        press("listed/0");
        awaitFailure(/^Game 2, on line 2: .*a1/);
        press("badGames");
        type("search", "F5 f4");
        compare(find("gameCount").text, "50 of 102");
        const list = find("gameList");
        list.positionViewAtIndex(30, ListView.Beginning);
        const scrolled = list.contentY;
        press("listed/31");
        compare(reviewedMoves(), "f5 f4 e3");
        press("back");
        compare([find("search").text, find("gameList").contentY], ["F5 f4", scrolled]);

        press("listed/31");
        openGames([desktop.url("many.txt"), desktop.write("one.txt", wipeout)]);
        compare(find("gameCount").text, "103 games");
        press("back");
        find("homePage");
        compare(App.importer.list.total, 0);
    }

    function test_a_long_reading_shows_progress_and_can_be_cancelled() {
        openGames(Array(20).fill(desktop.write("long.txt", `${wipeout}\n`.repeat(45000))));
        tryVerify(() => /: [1-9]/.test(find("gamesRead").text), patience);
        press("cancelReading");
        verify(!App.importer.isReading);
        pasteGame("f5d6");
        compare(reviewedMoves(), "f5 d6");
    }

    function test_details_variations_and_the_players_side() {
        pasteGame(JSON.stringify({
            format: "kansosen-record", version: 1, id: "3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84",
            game: "weighted-tictactoe", rules_version: 1, options: {}, start: "0 0 0 0 1 0 0 0 0",
            moves: ["a1", "b2"], variations: [["b2"]], players: [{ name: "<b>Ann</b>" }, { name: "為則" }],
            event: "Club night", date: "2024-05", ending: { kind: "resigned", winner: 1 } }));
        awaitReview();
        compare(find("importBanner/title").text, "<b>Ann</b> – 為則");
        compare(find("importBanner/details").text, "Club night · 2024-05");
        awaitLesson(/^\w+ resigned \| <b>Ann<\/b>: 1 blunder/);
        compare(App.review.variations.count, 1);
        press("importBanner");
        press("side/0");
        awaitLesson(/^You resigned/);
        goHome();
        compare(App.practice.dueCount, 1);
        compare(harness.results(), []);

        resize(360, 640);
        press("imported");
        press("importedGame/0");
        compare(find("lesson/preface").text, "Club night · 2024-05");
        compare([App.review.heading.ownSeat, App.review.variations.count], [0, 1]);
        press("side");
        press("side/2");
        press("back");
        press("removeImport/0");
        press("confirm");
        find("noImports");
        goHome();
        compare(App.practice.dueCount, 0);
    }

    function test_older_imports_come_as_the_list_is_scrolled() {
        for (let number = 1; number <= 61; number += 2) {
            App.importer.take([], `${number} 0 0 0 0 0 0 0 0`);
            tryVerify(() => !App.importer.isReading);
        }
        goHome();
        press("imported");
        compare(App.imported.games.count, 30);
        find("importedGame/0").ListView.view.positionViewAtEnd();
        tryCompare(App.imported.games, "count", 31);
    }

    function test_the_open_dialog_fits_a_phone() {
        resize(360, 640);
        for (const ask of [() => press("open"), () => pressKeys("Ctrl+O")]) {
            ask();
            const files = find("fileDialogListView");
            settle();
            harness.screenshot(window, "file-dialog");
            const bounds = files.mapToItem(null, 0, 0, files.width, files.height);
            verify(bounds.left >= 0 && bounds.right <= 360 && bounds.height > 300, `${bounds}`);
            keyClick(Qt.Key_Escape);
            tryVerify(() => !lookUp("fileDialogListView"));
        }
    }
}
