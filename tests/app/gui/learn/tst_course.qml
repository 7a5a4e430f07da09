import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Course"

    function openCourse(game) {
        App.course.lesson.pace = 0;
        press(`setup/${game}`);
        press("learn");
        find("coursePage");
    }

    function tapSquare(square) {
        settle();
        tapTarget(8 * (square[1] - 1) + square.charCodeAt(0) - 97);
    }

    function test_the_rules_are_learned_by_tapping_and_progress_is_saved() {
        openCourse("othello");
        expectText("courseCount", /^0 of 14/);
        press("continueCourse");
        for (const square of ["d3", "f5", "h8"]) {
            tapSquare(square);
            awaitLesson(/^Right \|/);
            press("lessonNext");
        }
        tapSquare("g1");
        awaitLesson(/Lesson complete.*the game ends/);
        compare(JSON.parse(harness.readFile("courses.json")).done.othello, ["rules"]);

        press("lessonNext");
        compare(find("courseLessonPage").title, "Corners");
        press("back");
        expectText("courseCount", /^1 of 14/);
        verify(find("courseLesson/rules").isDone);
        verify(find("courseLesson/corners").isNext);
    }

    function test_a_wrong_try_is_answered_and_help_ends_with_the_answer() {
        openCourse("connect-four");
        press("courseLesson/double-threat");
        tapTarget(0);
        awaitLesson(/^Not that one/);
        pressKeys("N");
        awaitLesson(/^Your move, as Red/);
        pressKeys("H");
        awaitLesson(/^Hint \| One hole/);
        press("lessonHelp");
        awaitLesson(/^Play column c/);
        tapTarget(2);
        awaitLesson(/Yellow has blocked one diagonal/);
        expectText("stepCounter", /^2 of 3/);
    }

    function test_a_mistake_leads_to_its_lesson_and_back() {
        reviewPastGame("connect-four", "a d a d b d b d", "", "random");
        App.review.goTo(6);
        awaitLesson(/threat/);
        const before = lesson();
        press("lessonOnReason");
        compare(find("courseLessonPage").title, "Stop their four");
        tapTarget(4);
        expectText("lessonNext", /^Done$/);
        press("lessonNext");
        find("reviewPage");
        compare(App.review.display.ply, 6);
        compare(lesson(), before);
    }

    function test_z_a_game_without_lessons_has_a_guided_game() {
        harness.dropLibrary("template");
        openCourse("clobber");
        verify(!lookUp("courseCount"));
        verify(find("courseGoal").text !== "");
        press("continueCourse");
        awaitMessage(/^Tap where your move starts/);
        tryVerify(() => App.play.status.hintStep === 2 && App.play.coached, patience);

        App.play.resign();
        tryVerify(() => App.course.hasPlayedGuided, patience);
        tryVerify(() => /^clobber \S+ 1 loss (?!alone)/.test(harness.results()[0]), patience);
    }
}
