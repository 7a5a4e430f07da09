import QtQuick
import Kansosen
import "../harness"

// The real app crashes on this data folder first. Only then does the app under test start.
Item {
    id: root

    property int statusOfCrash

    Component.onCompleted: {
        harness.dropLibrary("crashing_game");
        harness.writeFile("games/3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84.json", JSON.stringify({
            format: "kansosen-record", version: 1, id: "3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84",
            game: "crashing-game", rules_version: 1, options: {}, start: "9 0", moves: ["two", "two", "two"]
        }));
        statusOfCrash = harness.runApp();
        nextStart.createObject(root);
    }

    Component {
        id: nextStart

        AppCase {
            name: "CrashNotice"

            // Keeps the save, whose thumbnail would crash this process too.
            function init() {
                App.settings.animations = false;
            }

            function test_the_next_start_names_the_plugin_and_turns_it_off() {
                verify(root.statusOfCrash > 128, `a signal ended the app, not status ${root.statusOfCrash}`);
                const text = find("crashMessage").text;
                verify(/"crashing-game" crashed/.test(text), text);
                for (const size of [[360, 640], [844, 390], [1280, 800], [390, 844]]) {
                    resize(...size);
                    harness.screenshot(window, `crash-${size.join("x")}`);
                }
                find("game/othello");
                verify(!lookUp("game/crashing-game"));

                press("disableCrashed");
                compare(harness.savedMoves(), "two two two");
                compare(find("unfinished/0").playable, false);
                press("pluginsTab");
                compare(find("library/libcrashing_game.so/on").active, false);
                verify(!lookUp("library/libcrashing_game.so/note"));
                verify(!harness.filesIn(".").includes("crash.txt"));
                goHome();
                press("game/othello");
                press("experience/skip");
                playMoves("f5");
            }
        }
    }
}
