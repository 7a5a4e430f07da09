import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Explorer"

    readonly property string club: pgn("Ann", "Bo", 2020, "f5 f6 d3 g5", "40-24") + pgn("Cy", "Ann", 2010, "e6 f6 c4 e7", "20-44")
                                   + pgn("Bo", "Cy", 2001, "f5 d6 c3", "32-32")

    function pgn(black, white, year, moves, result) {
        return `[Date "${year}"]\n[Black "${black}"]\n[White "${white}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;
    }

    function awaitStatus(pattern) {
        tryVerify(() => !App.archive.isBusy, patience);
        expectText("archiveStatus", pattern);
    }

    function awaitMoves(expected) {
        awaitValue(() => rows("explored", "move", "games", "wins", "draws", "losses"), expected);
    }

    function removeTheFile() {
        press("removeArchived/0");
        press("confirm");
        awaitStatus(/removed/);
        find("emptyArchive");
        press("closeSheet");
    }

    function test_the_explorer_follows_the_board_and_leads_to_games() {
        App.settings.studiesInTabs = true;
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        App.review.goTo(1);
        compare(App.explorer.active, false);
        press("studyTab/explorer");
        awaitMoves([["f6", 1, 0, 0, 1]]);
        find("explorerAddFiles");
        compare(App.explorer.knownPlayEnd, -1);

        find("archiveChooser").severalChosen([desktop.write("club.pgn", club)]);
        awaitStatus(/^Games added: 3\.$/);
        press("closeSheet");
        awaitMoves([["f6", 3, 1, 0, 2], ["d6", 1, 0, 1, 0]]);
        verify(find("explored/0").isPlayed && /\d/.test(find("explored/0").value));
        press("explored/0");
        awaitMoves([["d3", 3, 2, 0, 1]]);
        press("knownPlayEnd");
        compare(App.review.display.ply, 3);
        press("studyTab/coach");
        expectText("lesson/preface", /left known play/);
        press("studyTab/explorer");

        press("explorerFilter");
        type("filterPlayer", "ann");
        press("filterSide/2");
        press("applyFilter");
        awaitMoves([["g5", 1, 1, 0, 0]]);
        press("exploredGames");
        awaitValue(() => rows("exploredGame", "title", "place"), [["Cy – Ann", "g5"]]);
        press("exploredGame/0");
        awaitValue(() => harness.reviewedMoves(App.review), "e6 f6 c4 e7");
        compare(App.review.display.ply, 3);

        press("explorerFilter");
        type("filterFirstYear", "2011");
        press("applyFilter");
        awaitValue(() => App.explorer.note, "No game that passes the filter has this position.");
        press("explorerFilter");
        press("clearFilter");
        press("filterSource/3");
        press("applyFilter");
        awaitMoves([["e7", 2, 1, 0, 1]]);
        press("explorerArchive");
        removeTheFile();
        awaitMoves([["c5", 1, 0, 0, 1]]);
    }

    function test_an_opened_list_is_kept_and_adding_can_be_cancelled() {
        openGames([desktop.write("club.pgn", club + club + pgn("Di", "Ed", 2000, "f5 a1", "*"))]);
        press("keepInArchive");
        awaitStatus(/added: 3\.\nAlready in the archive: 3\.\nNot readable: 1\. .*"a1"/);
        find("archiveChooser").severalChosen([desktop.url("gone.txt")]);
        awaitStatus(/^Nothing was changed\. gone.txt/);
        find("archiveChooser").severalChosen([desktop.write("many.txt", "f5d6c3d3c4f4\n".repeat(200000))]);
        find("cancelArchiving").trigger();
        awaitStatus(/^Nothing was changed\.$/);
        awaitValue(() => rows("archived", "name", "detail"), [["club.pgn", "Othello · 3 games"]]);
        removeTheFile();
    }

    function test_files_chosen_during_an_addition_wait_their_turn() {
        const chooser = find("archiveChooser");
        chooser.severalChosen([desktop.write("club.pgn", club)]);
        chooser.severalChosen([desktop.write("more.txt", "f5f4")]);
        awaitStatus(/^Games added: 3\.\n\nGames added: 1\.$/);
        awaitValue(() => rows("archived", "name"), [["club.pgn"], ["more.txt"]]);
        App.archive.remove("more.txt", "othello");
        awaitValue(() => rows("archived", "name"), [["club.pgn"]]);
        removeTheFile();
    }

    function test_a_game_in_progress_gets_no_unasked_help() {
        App.settings.studiesInTabs = true;
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        continueSaved("othello", "f5 f6", "", "random");
        App.reviewGameInPlay();
        press("studyTab/explorer");
        expectText("explorerNote", /in progress/);
        compare(App.explorer.moves.count, 0);
        App.review.analyse();
        awaitMoves([["d3", 1, 1, 0, 0]]);
    }
}
