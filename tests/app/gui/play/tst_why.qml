import QtQuick
import QtTest
import Kansosen
import "../harness"

// Illegal taps and hints come with their reasons.
AppCase {
    name: "Why"

    SignalSpy {
        id: speech

        target: Speech
        signalName: "said"
    }

    function expectRefusal(pattern) {
        expectText("refusal", pattern);
        verify(Array.from(speech.signalArguments).some(said => pattern.test(said[0])), `${pattern} is said`);
        speech.clear();
    }

    function drag(from: int, to: int): void {
        const board = find("board");
        const [start, end] = [from, to].map(target => board.targetCenter(target));
        touchEvent(board).press(0, board, start.x, start.y).commit();
        touchEvent(board).move(0, board, end.x, end.y).commit();
        settle();
        touchEvent(board).release(0, board, end.x, end.y).commit();
    }

    function test_a_tap_or_a_key_is_answered_until_the_next_move() {
        continueSaved("othello", "f5 d6", "", "");
        tapTarget(0);
        expectRefusal(/^A move must trap at least one white disc$/);
        pressKeys("Return");
        pressKeys("Return");
        expectRefusal(/white disc$/);
        playMoves("c3");
        verify(!lookUp("refusal"));
    }

    function test_a_drag_is_answered() {
        continueSaved("breakthrough", "a2a3 a7a6", "", "");
        drag(51, 43);
        expectRefusal(/^First choose a white piece/);
        drag(11, 27);
        expectRefusal(/^A piece moves one square forward/);
        tapTarget(11);
        verify(!lookUp("refusal"));
    }

    function test_review_answers_too() {
        reviewPastGame("connect-four", "a a a a a a b c b c b c b", "", "random");
        App.review.goTo(6);
        tapTarget(0);
        expectRefusal(/^Column a is full$/);
    }

    function test_a_hint_keeps_its_reason_for_the_answer() {
        resize(360, 640);
        continueSaved("weighted-tictactoe", "1 2 3 4 5 6 7 8 9 ; b2 a1 c1", "", "");
        const height = find("board").height;
        for (const stage of [/move/, /among those marked/]) {
            press("hint");
            awaitMessage(stage);
            verify(!lookUp("message/reason"));
        }
        press("hint");
        expectText("message/reason", /^Why not .*\? .*bottom left/);
        tryVerify(() => Array.from(speech.signalArguments).some(said => said[0].startsWith("Why not")));
        compare(find("board").height, height);
        press("hint");
        verify(!lookUp("message/reason"));
        find("nearSeat");
    }
}
