import QtQuick
import QtTest
import Kansosen
import "../harness"

// What a half-entered move asks, on a page.
AppCase {
    name: "MovePrompt"

    SignalSpy {
        id: speech

        target: Speech
        signalName: "said"
    }

    function frameOf(name: string): rect {
        const item = find(name);
        return item.mapToItem(null, Qt.rect(0, 0, item.width, item.height));
    }

    function askAboutPromotion(): void {
        harness.tapsOf(App.play, "4c2a+").slice(0, 2).forEach(tapTarget);
        find("movePrompt");
    }

    function test_it_neither_moves_nor_covers_the_board_data() {
        return [{ tag: "upright", width: 360, height: 640 }, { tag: "wide", width: 844, height: 390 }];
    }

    function test_it_neither_moves_nor_covers_the_board(size) {
        resize(size.width, size.height);
        continueSaved("shogi-5x5", "2e4c 1a2b", "", "");
        settle();
        const before = String(frameOf("board"));
        speech.clear();
        askAboutPromotion();
        settle();
        const [board, prompt] = ["board", "movePrompt"].map(frameOf);
        compare(String(board), before);
        verify(prompt.top >= board.bottom || prompt.left >= board.right);
        tryVerify(() => Array.from(speech.signalArguments).some(said => /^Promote/.test(said[0])));
        press("cancelMove");
        verify(!lookUp("movePrompt"));
        compare(App.play.display.ply, 2);
    }

    function test_keys_cancel_and_choose(): void {
        continueSaved("shogi-5x5", "2e4c 1a2b", "", "");
        const ask = () => {
            harness.tapsOf(App.play, "4c2a+").slice(0, 2).forEach(target => find("board").model.tap(target));
            tryVerify(() => find("choice0").activeFocus);
        };
        pressKeys("Up");
        ask();
        pressKeys("Escape");
        verify(!lookUp("movePrompt"));
        tryVerify(() => find("board").activeFocus);
        ask();
        pressKeys("Right");
        pressKeys("Return");
        awaitValue(() => harness.moves(App.play), "2e4c 1a2b 4c2a");
        tryVerify(() => find("board").activeFocus);
    }

    function test_the_second_half_alone_is_animated(): void {
        App.settings.animations = true;
        continueSaved("shogi-5x5", "2e4c 1a2b", "", "");
        askAboutPromotion();
        press("choice1");
        awaitValue(() => App.play.display.ply, 3);
        compare(find("board").model.motionCount, 0);
    }
}
