import QtQuick
import QtTest
import Kansosen
import "../harness"

AppCase {
    name: "Clocks"

    SignalSpy {
        id: warnings

        target: App.play.clocks
        signalName: "ranLow"
    }

    function test_0_there_is_no_clock_until_one_is_chosen() {
        press("game/othello");
        find("nearSeat");
        verify(!lookUp("nearSeat/clock"));
    }

    function test_a_clock_is_remembered_and_stands_while_the_game_is_left() {
        press("setup/othello");
        press("mode/1");
        press("clock/2");
        press("startGame");
        compare(find("farSeat/clock").text, "3:00");
        playMoves("f5");
        goHome();
        const shown = Array.from(App.play.clocks.texts);
        wait(1100);
        compare(Array.from(App.play.clocks.texts), shown);
        press("continue");
        compare(find("nearSeat/clock").text, shown[0]);
        tryVerify(() => find("farSeat/clock").text !== shown[1], patience);
        goHome();
        press("setup/othello");
        verify(find("clock/2").selected);
    }

    function test_running_out_of_time_loses_after_one_warning() {
        warnings.clear();
        press("setup/othello");
        press("mode/0");
        press("side/0");
        press("clock/5");
        press("clockMinutes", 0.99);
        compare(App.setup.clock.seconds, 3600);
        App.setup.clock.seconds = 1;
        App.setup.clock.increment = 0;
        press("startGame");
        awaitMessage(/^You lost on time$/);
        verify(find("nearSeat/clock").low);
        compare(find("nearSeat/clock").text, "0:00.0");
        compare(warnings.count, 1);
        verify(/ loss alone$/.test(harness.results()[0]), harness.results()[0]);
    }

    function test_a_mistake_shows_the_time_that_it_took() {
        const moves = ["f5", "f6", "d3", "e3", "f3", "g5", "h5", "f4", "f7"];
        pasteGame(`(;GM[Othello]TI[05:00]${moves.map((move, ply) => `${"BW"[ply % 2]}[${move}//12]`).join("")};)`);
        awaitReview();
        verify(/It took 12 s, with 4:\d\d left/.test(find("topLesson/0").text), find("topLesson/0").text);
        press("nextMistake");
        awaitLesson(/It took 12 s, with 4:\d\d left\./);
    }
}
