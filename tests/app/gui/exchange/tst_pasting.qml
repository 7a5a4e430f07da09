import QtQuick
import Kansosen
import "../harness"
import "../shell/audit.js" as Audit

AppCase {
    name: "Pasting"

    function test_0_the_first_error_after_a_start_can_be_read() {
        desktop.copy("f5d6c3d3a1");
        press("paste");
        verify(find("importFailure").text.includes("a1"));
        settle();
        harness.screenshot(window, "first-error");
        compare(Audit.straying(visibleItems(() => true)), []);
    }

    function test_digits_that_two_games_allow_are_asked_about_data() {
        return [{ tag: "connect-four", name: "Connect Four", moves: "d d e c" },
                { tag: "kalah", name: "Kalah", moves: "4 4 5 3" }];
    }

    function test_digits_that_two_games_allow_are_asked_about(data) {
        desktop.copy("4453");
        press("paste");
        compare(Array.from(find("whichGame").labels), ["Connect Four", "Kalah"]);
        settle();
        harness.screenshot(window, "which-game");
        press(`whichGame/${find("whichGame").labels.indexOf(data.name)}`);
        find("reviewPage");
        compare(harness.reviewedMoves(App.review), data.moves);
    }

    function test_what_was_left_out_is_shown_over_the_review() {
        desktop.copy("f5d6c3d3c4\nNext time I will try <b>f4</b> or b3");
        press("paste");
        compare(find("importNotes").text, 'Line 2: "f4</b> or b3" was not read as part of a game.');
        find("reviewPage");
        settle();
        harness.screenshot(window, "import-notes");
        press("closeImportNotes");
        compare(harness.reviewedMoves(App.review), "f5 d6 c3 d3 c4");
    }

    function test_a_copy_of_a_game_in_progress_is_no_free_hint_data() {
        return [{ tag: "played in this run", isOpened: true }, { tag: "only saved", isOpened: false }];
    }

    function test_a_copy_of_a_game_in_progress_is_no_free_hint(data) {
        if (data.isOpened) {
            continueSaved("othello", "f5 d6 c3 d3", "", "random");
            goHome();
        } else {
            harness.saveGame("othello", "f5 d6 c3 d3", "", "random");
        }
        pasteGame("f5d6c3d3");
        tryVerify(() => App.notice.includes("counts as assisted"), patience);
        press("dismissNotice");
        goHome();
        press("continue");
        resign();
        compare(harness.results(), ["othello random 1 loss assisted"]);
    }
}
