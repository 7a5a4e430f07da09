import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Stats"

    function test_progress_suggests_a_level_and_exports_the_results() {
        for (let game = 0; game < 3; ++game) {
            harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "othello-engine:level=2");
        }
        press("statsTab");
        compare(find("levelAdvice").text, "You won 3 of your last 3 against Specialist, level 2. You are ready for level 3.");
        compare(find("day/0").wins, 3);
        find("exporter").chosen(`file://${App.dataFolder}/out.csv`);
        tryVerify(() => lookUp("exportNote")?.text === "Games exported: 3");
        compare(harness.readFile("out.csv").split(",othello-engine,2,0,win,false,64,0,").length, 4);
        find("exporter").chosen(`file://${App.dataFolder}/missing/out.csv`);
        tryVerify(() => /not exported to .*missing/.test(App.notice));
        press("dismissNotice");
        press("takeAdvice");
        find("playPage");
        compare(App.play.display.farSeat.name, "Specialist, level 3");
    }

    function test_stats_keep_assisted_games_apart() {
        press("statsTab");
        verify(find("statsNote").text.startsWith("Finish a game"));
        goHome();
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "alphabeta:level=2");
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "alphabeta:level=2", "");
        continueSaved("othello", "f5 d6", "", "random");
        press("takeBack");
        resign();
        goHome();

        const counts = row => [row.heading, row.opponent, row.wins, row.draws, row.losses];
        press("statsTab");
        compare(counts(find("total/0")), ["Othello", "Planner, level 2", 1, 0, 1]);
        verify(!lookUp("total/1"));
        press("assistance/1");
        compare(counts(find("total/0")), ["Othello", "Random", 0, 0, 1]);
        press("removeResult/0");
        press("confirm");
        compare(harness.results().length, 2);
    }

    function test_older_games_come_a_page_at_a_time() {
        for (let game = 0; game < 32; ++game) {
            harness.saveGame("weighted-tictactoe", "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3", "", "random");
        }
        press("statsTab");
        verify(!lookUp("pastGame/31"));
        press("olderGames");
        find("pastGame/31");
        verify(!lookUp("olderGames"));
    }

    function test_progress_names_the_commonest_kind_of_mistake() {
        for (let game = 0; game < 2; ++game) {
            reviewPastGame("weighted-tictactoe", "1 0 0 0 0 0 0 0 0 ; a1 b2 c3 b1 a3 b3", "", "random");
            goHome();
        }
        press("statsTab");
        verify(find("habit").text !== "");
        verify(/^2 of your last \d+ mistakes$/.test(App.progress.habitNote), App.progress.habitNote);
    }
}
