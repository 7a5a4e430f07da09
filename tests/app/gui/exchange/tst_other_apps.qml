import QtQuick
import Kansosen
import "../harness"

// Games come from other apps and go to them. The first is sent before the app has started.
Item {
    id: root

    Component.onCompleted: {
        phone.attach();
        phone.send("f5f6e6", []);
        start.createObject(root);
    }

    Component {
        id: start

        AppCase {
            name: "OtherApps"

            function awaitMoves(moves) {
                awaitValue(() => lookUp("reviewPage") && harness.reviewedMoves(App.review), moves);
            }

            // Many authorities have capitals, and many URIs say nothing of the name.
            function provide(id, name, content) {
                desktop.write(`content:/org.Files.provider/${id}`, content);
                phone.setName(`content://org.Files.provider/${id}`, name);
                return `content://org.Files.provider/${id}`;
            }

            function share(format) {
                let shared;
                pressKeys("Ctrl+S");
                pressLabelled(format);
                harness.screenshot(window, "share-sheet");
                press("shareAs");
                tryVerify(() => shared?.text || shared?.file || !(shared = phone.takeShared()), patience);
                return shared;
            }

            function initTestCase() {
                awaitMoves("f5 f6 e6");
                goHome();
            }

            function test_a_message_or_a_link_opens_over_the_game_in_play() {
                continueSaved("othello", "f5 d6", "", "");
                phone.send("対局結果 Ann vs Bob\nF5F4E3F6\nhttps://example.org/game/x7kq2", []);
                awaitMoves("f5 f4 e3 f6");
                phone.send("https://example.org/?kifu=f5f6e6f4", []);
                awaitMoves("f5 f6 e6 f4");
                press("back");
                playMoves("c3");
                compare(harness.savedMoves(), "f5 d6 c3");
            }

            function test_what_is_no_game_is_explained_until_the_next_try() {
                const own = desktop.write("private.txt", "f5d6");
                for (const [text, uris, cause, advice] of [
                        ["Good game!", [], /no game/, /^Share a game's moves/],
                        ["https://example.org/game/x7kq2", [], /no game/, /does not visit links/],
                        [String(own), [], /no game/, /does not visit links/],
                        [" ", [], /neither a text nor a file/, /Open a file/],
                        ["", [String(own)], /only the file's address/, /Open a file/],
                        ["", [provide(1, "a.txt", "f5d6"), desktop.path("private.txt")], /only the file's address/, /Open/],
                        ["", [provide(2, "../up/letter\n.txt", "Dear Ann")], /^letter\.txt: There is no game/, /another/],
                        ["", ["content://gone/a%2Fb%20c.txt"], /^b c\.txt: .*gave no access/, /another/]]) {
                    phone.send(text, uris);
                    tryVerify(() => App.inbox.count === 1);
                    verify(!lookUp("importFailure"));
                    expectText("importFailure", cause);
                    expectText("importAdvice", advice);
                }
                verify(!lookUp("reviewPage"));
            }

            function test_files_have_their_providers_names() {
                phone.send("f5f4, a caption", [provide("doc%3A7%2541", "棋譜.txt", "f5d6\nf5f6\n")]);
                compare(find("gameCount").text, "2 games");
                compare(App.importer.list.title, "棋譜.txt");
                phone.send("", [provide(8, "a.txt", "f5d6"), provide(9, "b.txt", "f5f4")]);
                awaitValue(() => rows("listed", "place"), [["a.txt · 1"], ["b.txt · 1"]]);
            }

            function test_a_plugin_to_install_has_its_providers_name() {
                App.installer.propose(desktop.contentUri("5"));
                phone.setName("content://files/6", "libgo.so");
                App.installer.propose(desktop.contentUri("6"));
                compare(App.installer.fileName, "");
                tryCompare(App.installer, "fileName", "libgo.so", patience);
            }

            function test_a_desktops_events_for_two_files_make_one_list() {
                for (const name of ["a.txt", "b.txt", "a.txt"]) {
                    desktop.sendFileOpenEvent(desktop.write(name, "f5d6"));
                }
                awaitValue(() => rows("listed", "place"), [["a.txt · 1"], ["b.txt · 1"]]);
            }

            function test_arrivals_wait_for_a_note_and_are_all_kept() {
                pasteGame("f5d6c3");
                press("menu");
                press("menu/note");
                type("noteText", "mine");
                phone.send("f5f6", []);
                phone.send("f5f4", []);
                find("arrivalNote");
                wait(250);
                harness.screenshot(window, "arrival-waits");
                compare([App.inbox.count, harness.reviewedMoves(App.review)], [2, "f5 d6 c3"]);
                press("saveNote");
                awaitMoves("f5 f4");
                verify(!lookUp("arrivalNote") && !App.notes.gameHasAny);
                phone.send("f5d6c3", []);
                awaitMoves("f5 d6 c3");
                tryVerify(() => App.notes.gameHasAny, patience);
                goHome();
                press("imported");
                tryCompare(App.imported.games, "count", 3);
            }

            function test_a_shared_backup_is_offered() {
                harness.saveGame("othello", "f5 d6", "", "random");
                App.backup.saveTo(desktop.contentUri("7"));
                press("backupDone");
                harness.forgetGames();
                phone.setName("content://files/7", "old phone");
                phone.send("", ["content://files/7"]);
                find("acceptBackup");
                expectText("backupStatus", /^old phone was made on/);
                compare(harness.savedMoves(), "no save");
                press("acceptBackup");
                press("backupDone");
                compare(harness.savedMoves(), "f5 d6");
            }

            function test_only_so_many_wait() {
                pressKeys("F1");
                for (let sent = 0; sent < 21; ++sent) {
                    phone.send("f5", []);
                }
                tryVerify(() => /No more than 20/.test(App.notice));
                compare(App.inbox.count, 20);
                App.dismissNotice();
                tryVerify(() => App.inbox.openNext() || App.inbox.count === 0, patience);
                awaitMoves("f5");
                tryVerify(() => !App.importer.isReading);
            }

            function test_a_transcript_goes_as_text_and_the_rest_as_files() {
                continueSaved("othello", "f5 d6 c3", "", "");
                compare(share("Transcript").text, "f5d6c3");
                const picture = share("Picture");
                verify(/^outgoing\/\w+\/othello-[-\d]+\.png$/.test(picture.file), picture.file);
                compare([picture.type, desktop.pngSize(picture.file)], ["image/png", Qt.size(1200, 1200)]);
                const sgf = share("SGF").file;
                verify(/B\[f5\]/.test(desktop.read(sgf)), desktop.read(sgf));

                phone.makeOld(picture.file.replace(/\/[^\/]*$/, ""), 26);
                phone.makeOld(sgf.replace(/\/[^\/]*$/, ""), 22);
                phone.refuse(["share"]);
                pressKeys("Ctrl+S");
                press("shareAs");
                tryCompare(App, "notice", "The game was not shared. Refused: share. Save it instead.", patience);
                verify(desktop.read(picture.file) === "" && desktop.read(sgf) !== "", "copies stay for a day");
                App.dismissNotice();
                phone.refuse([]);
            }

            function test_saving_over_a_longer_file_leaves_none_of_it() {
                continueSaved("othello", "f5 d6", "", "");
                share("Transcript");
                for (const mode of ["w", "wt"]) {
                    const uri = desktop.contentUri("41");
                    desktop.write("content:/files/41", "x".repeat(500));
                    phone.setName(String(uri), `without ${mode}.txt`);
                    phone.refuse([mode]);
                    App.exporter.save();
                    find("fileNameTextField");
                    keyClick(Qt.Key_Escape);
                    find("gameSaver").chosen(uri);
                    awaitValue(() => lookUp("toast")?.text, `Saved as without ${mode}.txt`);
                    compare(desktop.read("content:/files/41").trim(), "f5d6");
                }
                phone.refuse([]);
            }
        }
    }
}
