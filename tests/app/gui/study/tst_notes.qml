import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Notes"

    function writeNote(text) {
        type("noteText", text);
        press("saveNote");
    }

    function test_a_note_is_added_edited_and_found_again() {
        reviewPastGame("othello", "f5f6d3e3f3g5h5f4f7", "", "random");
        verify(!lookUp("noteCard"), "a game without notes is as plain as ever");
        press("stepBack");
        press("menu");
        press("menu/note");
        compare(App.notes.title, "Note on move 9, f7");
        writeNote("<b>all</b>");
        compare(find("noteCard").text, "<b>all</b>");
        press("noteCard");
        type("noteText", "kept");
        press("closeSheet");
        press("stepBack");
        compare(find("noteCard").text, "Add a note");

        goHome();
        press("statsTab");
        press("pastGame/0");
        awaitReview();
        press("stepBack");
        compare(find("noteCard").text, "kept");
        press("noteCard");
        press("deleteNote");
        verify(!lookUp("noteCard"));
    }

    function test_imported_comments_are_shown_and_one_too_long_is_refused() {
        pasteGame('[Black "Ann"]\n{決勝} 1. f5 d6 {Solid} (1... f6 {Sharp}) *');
        awaitReview();
        compare(find("noteCard").text, "決勝");
        press("stepBack");
        compare(find("noteCard").text, "Solid");
        App.review.goToVariation(0);
        compare(find("noteCard").text, "Sharp");
        press("noteCard");
        find("noteText").text = "a".repeat(5000);
        press("saveNote");
        expectText("noteError", /4 KB/);
        press("closeSheet");
        expectText("noteError", /4 KB/);
        compare(find("noteText").length, 5000);
        press("discardNote");
        verify(!lookUp("noteText"));
        compare(find("noteCard").text, "Sharp");
    }

    function test_only_a_study_takes_a_variation_as_its_main_line() {
        resize(1280, 800);
        for (const [text, length] of [["f5f4e3", 3], ["---------------------------OX------XO--------------------------- X", 1]]) {
            pasteGame(text);
            awaitReview();
            App.review.goToGame(0);
            tapTarget(19);
            press("promoteVariation");
            App.review.goToGame(99);
            compare(App.review.length, length);
            goHome();
        }
    }
}
