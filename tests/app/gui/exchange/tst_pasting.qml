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
