import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Minishogi"

    function test_a_game_with_a_promotion_and_a_drop(): void {
        continueSaved("shogi-5x5", "2e4c 1a2b", "", "");
        const [from, to] = harness.tapsOf(App.play, "4c2a+");
        [from, to].forEach(tapTarget);
        expectText("movePrompt/text", /^Promote the bishop\?$/);
        press("cancelMove");
        compare(find("board").model.choices.length, 0);
        compare(App.play.display.ply, 2);

        playMoves("4c2a+");
        compare(find("board").model.status, "Check");
        playMoves("2b2c G*3d");
        awaitMessage(/^Sente wins with checkmate$/);
    }
}
