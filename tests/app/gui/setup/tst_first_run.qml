import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "FirstRun"

    readonly property string blackWins: "f5f6d3e3f3g5h5f4f7"

    function opponent() {
        find("playPage");
        return App.play.display.farSeat.name;
    }

    function test_two_taps_start_a_game_against_the_opponent_that_the_answer_picks_data() {
        return [{ tag: "0", level: 1 }, { tag: "2", level: 6 }, { tag: "skip", level: 3 }];
    }

    function test_two_taps_start_a_game_against_the_opponent_that_the_answer_picks(data) {
        harness.forgetChoices();
        press("game/othello");
        press(`experience/${data.tag}`);
        compare(opponent(), `Specialist, level ${data.level}`);
        goHome();
        press("game/othello");
        compare(opponent(), `Specialist, level ${data.level}`);
    }

    function test_a_newcomer_is_offered_the_course_even_after_a_look_at_the_choices() {
        harness.forgetChoices();
        press("setup/kalah");
        press("closeSheet");
        press("game/kalah");
        press("experience/learn");
        find("coursePage");
        goHome();
        press("game/kalah");
        compare(opponent(), "All-rounder, level 1");
        goHome();
        press("learn/othello");
        find("coursePage");
        compare(App.course.gameName, "Othello");
    }

    function test_old_results_give_a_rating_and_no_question() {
        harness.forgetChoices();
        harness.saveGame("othello", blackWins, "", "othello-engine:level=5");
        press("statsTab");
        const rating = Math.round(App.progress.ratings[0]);
        verify(rating > 1000);
        verify(find("ratingCard").note.startsWith(`${rating}, give or take `));
        goHome();
        compare(find("game/othello").tally, `Your rating: ${rating}`);
        press("game/othello");
        verify(/^Specialist, level [45]/.test(opponent()), opponent());
    }

    function test_the_match_follows_the_results_and_survives_resuming() {
        harness.forgetChoices();
        press("game/othello");
        press("experience/1");
        resign();
        tryVerify(() => /^Your rating is \d+$/.test(App.play.status.resultNote), patience);
        goHome();
        press("game/othello");
        const matched = opponent();
        verify(/^Specialist, level [12]\.\d$/.test(matched), matched);
        playMoves("f5");
        awaitTurn();
        goHome();
        press("continue");
        compare(opponent(), matched);
        resign();
        tryVerify(() => /^Your rating falls by \d+ to \d+$/.test(App.play.status.resultNote), patience);
        compare(harness.results()[0], "othello othello-engine 0 loss alone");
        goHome();
        press("statsTab");
        compare(find("pastGame/0").players, matched);
    }

    function test_a_level_chosen_in_play_is_remembered_until_match_me_is_chosen_again() {
        harness.forgetChoices();
        continueSaved("othello", "f5 d6", "", "othello-engine:level=2.5");
        App.play.prepareReplacement(1);
        App.play.replaceAi();
        harness.catchUp();
        compare(opponent(), "Specialist, level 2.5");
        App.play.replacement.level = 7;
        App.play.replaceAi();
        goHome();
        press("game/othello");
        compare(opponent(), "Specialist, level 7");
        goHome();
        press("setup/othello");
        press("opponent/match");
        press("startGame");
        compare(opponent(), "Specialist, level 3");
    }

    function test_the_game_played_last_comes_first_and_gives_the_daily_puzzle() {
        harness.saveGame("othello", blackWins, "", "random");
        harness.saveGame("othello", blackWins, "", "random");
        press("game/kalah");
        resign();
        goHome();
        compare(App.home.firstGameId, "kalah");
        verify(find("dailyPuzzle").text.includes("Kalah"));
        press("dailyPuzzle");
        verify(!lookUp("homePage") && App.puzzles.isDaily);
        goHome();
        press("puzzles/othello");
        verify(!lookUp("homePage") && !App.puzzles.isDaily);
    }
}
