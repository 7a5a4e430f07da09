import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "AiCrash"

    function test_after_an_ai_crashes_the_game_goes_on_with_it_or_another() {
        if (App.isMobile) {
            skip("Only a worker survives a crash");
        }
        press("pluginsTab");
        harness.dropLibrary("crashing_ai");
        const card = find("library/libcrashing_ai.so").objectName;
        goHome();
        continueSaved("othello", "f5 d6", "", "crashing-ai");
        playMoves("c3");
        awaitMessage(/crashing-ai.*crashed/);
        compare(harness.savedMoves(), "f5 d6 c3");
        press("mend");
        pressLabelled("Random");
        press("replaceAi");
        awaitTurn();
        compare(App.play.display.ply, 4);
        goHome();

        // With a marker it crashes only once. The field is left by closing its sheet.
        press("pluginsTab");
        press(card, 0.3);
        type("option/marker/text", `${App.dataFolder}/marker`);
        press("closeSheet");
        goHome();
        continueSaved("othello", "f5 d6", "", "crashing-ai");
        playMoves("c3");
        press("mend");
        expectText("aiError", /crashing-ai.*crashed/);
        press("replaceAi");
        awaitTurn();
        compare([App.play.display.ply, App.play.display.farSeat.name], [4, "crashing-ai"]);
    }
}
