import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Export"

    function chooseFormat(name) {
        press("menu");
        press("menu/export");
        pressLabelled(name);
    }

    // Through Qt's own dialog.
    function saveAs(name) {
        press("saveAs");
        const suggested = find("fileNameTextField").text;
        verify(/^othello-\d{4}-\d\d-\d\d-\d{4}\.\w+$/.test(suggested), suggested);
        find("gameSaver").item.popup.currentFolder = desktop.url("");
        settle();
        compare(find("fileNameTextField").text, suggested);
        type("fileNameTextField", name);
        harness.screenshot(window, "save-dialog");
        const button = visibleItems(item => item.text === "Save" && item.clicked)[0];
        touch(button, button.width / 2, button.height / 2);
    }

    function awaitSaved(name) {
        tryVerify(() => lookUp("toast")?.text === `Saved as ${name}`, patience);
    }

    function test_copy_gives_the_line_on_screen_and_the_first_line_survives() {
        pasteGame("f5d6c3d3c4");
        for (let step = 0; step < 3; ++step) {
            press("stepBack");
        }
        harness.tapsInReview(App.review, "c5").forEach(tapTarget);
        press("menu");
        press("menu/copy");
        compare(desktop.copiedText(), "f5d6c5");
        press("returnToGame");
        pressKeys("Ctrl+C");
        compare(desktop.copiedText(), "f5d6");
        compare(find("toast").text, "Copied up to move 2 of 5");
        chooseFormat("Transcript");
        press("copyAs");
        compare(desktop.copiedText(), "f5d6c3d3c4");
        chooseFormat("Transcript");
        press("extent/1");
        press("copyAs");
        compare(desktop.copiedText(), "f5d6");
        press("graph", 0.99);
        pressKeys("Ctrl+C");
        compare(desktop.copiedText(), "f5d6c3d3c4");

        chooseFormat("Kansosen record");
        press("copyAs");
        const record = JSON.parse(desktop.copiedText());
        compare([record.moves.length, record.variations], [5, [["f5", "d6", "c5"]]]);
    }

    function test_every_text_format_is_copied_from_play_and_reads_back() {
        continueSaved("othello", "f5 d6 c3 d3", "", "");
        pressKeys("Ctrl+S");
        const names = Array.from(App.exporter.formatNames).filter(name => !["Picture", "Numbered diagram"].includes(name));
        verify(names.length >= 6, names.join());
        press("closeSheet");
        const texts = new Set;
        for (const name of names) {
            chooseFormat(name);
            press("copyAs");
            texts.add(desktop.copiedText());
            pressKeys("Ctrl+V");
            find("reviewPage");
            compare(harness.reviewedPosition(App.review), harness.position(App.play), name);
            press("back");
        }
        compare(texts.size, names.length);
        compare(harness.savedMoves(), "f5 d6 c3 d3");
    }

    function test_a_name_and_enter_save() {
        continueSaved("othello", "f5 d6", "", "");
        chooseFormat("Transcript");
        press("saveAs");
        find("fileNameTextField");
        find("gameSaver").item.popup.currentFolder = desktop.url("");
        type("fileNameTextField", "typed");
        keyClick(Qt.Key_Return);
        awaitSaved("typed.txt");
        compare(desktop.read("typed.txt").trim(), "f5d6");
        if (App.isMobile) {
            return; // Android's picker keeps its own folder.
        }
        chooseFormat("Transcript");
        press("saveAs");
        find("fileNameTextField");
        tryVerify(() => visibleItems(item => item.text === "typed.txt").length > 0, patience, "It opens in the same folder");
        keyClick(Qt.Key_Escape);
    }

    function test_the_picture_is_copied_and_saved() {
        continueSaved("othello", "f5 d6 c3 d3", "", "");
        chooseFormat("Picture");
        if (App.isMobile) {
            verify(!lookUp("copyAs"));
        } else {
            press("copyAs");
            compare(desktop.copiedImageSize(), Qt.size(1200, 1200));
            chooseFormat("Picture");
        }
        saveAs("my board");
        awaitSaved("my board.png");
        compare(desktop.pngSize("my board.png"), Qt.size(1200, 1200));
    }

    function test_saving_asks_before_it_replaces_a_file_and_reports_a_failure() {
        desktop.write("game.kansosen", "precious ".repeat(500));
        continueSaved("othello", "f5 d6", "", "");
        press("review");
        harness.tapsInReview(App.review, "c4").forEach(tapTarget);
        press("back");
        chooseFormat("Kansosen record");
        saveAs("game.kansosen");
        // Newer Qt asks by itself.
        const consent = () => visibleItems(item => item.objectName === "confirm" || item.text === "Yes" && item.clicked)[0];
        tryVerify(consent);
        verify(desktop.read("game.kansosen").startsWith("precious"));
        settle();
        touch(consent(), consent().width / 2, consent().height / 2);
        awaitSaved("game.kansosen");
        compare(JSON.parse(desktop.read("game.kansosen")).variations, [["f5", "d6", "c4"]]);

        chooseFormat("Kansosen record");
        press("saveAs");
        find("fileNameTextField");
        keyClick(Qt.Key_Escape);
        find("gameSaver").chosen(desktop.url("missing/game.kansosen"));
        tryVerify(() => /^game.kansosen was not saved. No such file.*another place/.test(App.notice));
        press("dismissNotice");
    }
}
