#include "framework/core/study.hpp"

#include "core/history/standing.hpp"
#include "core/learn/course_progress.hpp"
#include "core/learn/guided_game.hpp"
#include "core/learn/lesson_run.hpp"

#include <kansosen/sdk/detail/course_export.hpp>

namespace kansosen::test {
namespace {

// Connect Four's rules with these lessons.
Course course_with(const std::vector<CourseLesson>& lessons) {
    static std::optional<detail::CourseTable> offered;
    offered.emplace(lessons);
    const Game real = plugins().game("connect-four");
    ks_game table = real.table();
    table.extension = [](const ks_game*, const char*) -> const void* {
        return offered ? offered->table() : nullptr;
    };
    return read_course({real.library(), table});
}

CourseLesson sample_lesson() {
    return {.id = "sample",
            .title = "Title",
            .summary = "Summary",
            .steps = {{.position = "-------/-------/-------/-------/-------/-------",
                       .task = "Task 1",
                       .hint = "Hint",
                       .answers = "d",
                       .reply = "c",
                       .tries = {{.moves = "a b", .reply = "d", .text = "Too wide"}}},
                      {.task = "Task 2", .answers = "d e", .praise = "Praise"}}};
}

void answer_with(LessonRun& run, std::string_view move) {
    run.play(find_move(run.line().current(), move).value());
    while (run.has_pending()) {
        run.play_pending();
    }
}

struct Learner {
    explicit Learner(const Path& folder) : progress(folder, messages.notify(), disk, [] {}) {
        progress.load();
    }

    Messages messages;
    WorkQueue disk;
    CourseProgress progress;
};

} // namespace

TEST_CASE("A lesson answers wrong tries, plays the replies and goes on") {
    LessonRun run(plugins().game("connect-four"), course_with({sample_lesson()}).lessons.at(0));
    answer_with(run, "b");
    CHECK(run.stage() == LessonRun::Stage::refused);
    CHECK(run.text() == "Too wide");
    CHECK(join(run.line().move_texts(), " ") == "b d");
    run.next_step();
    run.try_again();
    CHECK(run.text() == "Task 1");
    answer_with(run, "g");
    CHECK(run.text() == "Hint");

    run.ask_for_help();
    CHECK(run.shown_answers().empty());
    run.ask_for_help();
    CHECK(line_texts(run.line().current(), run.shown_answers()) == std::vector<std::string>{"d"});

    answer_with(run, "d");
    CHECK(run.text() == "Task 2");
    CHECK(run.shown_answers().empty());
    answer_with(run, "a");
    run.try_again();
    CHECK(join(run.line().move_texts(), " ") == "d c");
    CHECK_FALSE(run.is_finished());
    answer_with(run, "e");
    CHECK(run.is_finished());
    CHECK(run.text() == "Praise");
}

TEST_CASE("A faulty course is refused, with the place and the cause") {
    const std::string too_long(KS_MAX_LESSON_TEXT + 1, 'x');
    const auto fault = [](const std::function<void(CourseLesson&)>& spoil, std::size_t copies = 1) {
        CourseLesson lesson = sample_lesson();
        spoil(lesson);
        try {
            course_with(std::vector(copies, lesson));
        } catch (const GameFault& failure) {
            return std::string(failure.what());
        }
        return std::string();
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {fault([](auto& it) { it.id = "A b"; }), "an id is 1 to 64"},
        {fault([](auto& it) { it.title = nullptr; }), "\"sample\": it has no title"},
        {fault([](auto& it) { it.steps.clear(); }), "it has no steps"},
        {fault([](auto& it) { it.steps.resize(17); }), "more than 16 steps"},
        {fault([](auto& it) { it.steps[0].position = "nonsense"; }), "\"sample\", step 1: "},
        {fault([](auto& it) { it.steps[0].position = nullptr; }), "step 1: it needs a position"},
        {fault([](auto& it) { it.steps[0].answers = "d e"; }), "step 2: it needs a position"},
        {fault([](auto& it) { it.steps[1].answers = nullptr; }), "name no move"},
        {fault([](auto& it) { it.steps[1].reply = "z"; }), "step 2: the move z is not legal"},
        {fault([](auto& it) { it.steps[0].tries[0].moves = "d"; }), "it names d twice"},
        {fault([&](auto& it) { it.steps[0].task = too_long.c_str(); }), "more than 1000 bytes"},
        {fault([](auto&) {}, 2), "its id is used twice"},
        {fault([](auto&) {}, 65), "more than 64 lessons"}};
    for (const auto& one : cases) {
        CAPTURE(one.first, one.second);
        CHECK(one.first.find(one.second) != std::string::npos);
    }
}

TEST_CASE("A mistake leads to the lesson on its most telling reason that has one") {
    const Course course = read_course(othello());
    const auto found = lesson_on(course, {"win-thrown-away", "parity-lost", "corner-given"});
    CHECK(course.lessons.at(found.value()).id == "parity");
    CHECK_FALSE(lesson_on(course, {"cost"}).has_value());
}

TEST_CASE("Finished lessons are kept, also from two copies of the program") {
    const TemporaryFolder folder;
    Learner one(folder.path());
    Learner two(folder.path());
    CHECK_FALSE(std::filesystem::exists(folder / "courses.json"));
    one.progress.finish("othello", "rules");
    two.progress.finish("othello", "guard-corners");

    const Learner later(folder.path());
    const Course course = read_course(othello());
    CHECK(later.progress.next_in("othello", course) == 1U);
    CHECK(later.progress.next_in("othello", course, 2) == 3U);
    CHECK(later.progress.next_in("othello", course, course.lessons.size()) == 1U);
    CHECK_FALSE(later.progress.is_done("kalah", "rules"));
}

TEST_CASE("A damaged file of lessons is set aside, and a newer one is left alone") {
    const TemporaryFolder folder;
    const bool is_newer = GENERATE(false, true);
    const std::string content = is_newer ? R"({"format":"kansosen-courses","version":2})" : "{\"do";
    write_file_atomically(folder / "courses.json", content);
    Learner learner(folder.path());
    learner.progress.finish("kalah", "rules");
    CHECK(learner.progress.is_done("kalah", "rules"));
    CHECK(learner.messages.all.size() == 1);

    std::size_t copies = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        copies += content_of(entry.path()) == content ? 1 : 0;
    }
    CHECK(copies == 1);
    CHECK(Learner(folder.path()).progress.is_done("kalah", "rules") == !is_newer);
}

TEST_CASE("A guided game is against the weakest level, assisted, and prompts at first") {
    const TemporaryFolder folder;
    Sitting sitting(folder.path());
    const Match match =
        guided_match(plugins().game("breakthrough"), sitting.workspace.choices(), 1);
    CHECK(match.own_seat() == 0);
    CHECK(match.player(1).ai.value().level == 1);
    CHECK(standing_of(match.record()) == Standing::assisted);

    Match resumed(match.game(), read_record(write_record(match.record())));
    CHECK(guiding_prompt(resumed).starts_with("Tap where your move starts"));
    play_in(resumed, "a2a3");
    CHECK(guiding_prompt(resumed).empty());
    play_in(resumed, "a7a6 b2b3 b7b6");
    CHECK_FALSE(guiding_prompt(resumed).empty());
    play_in(resumed, "c2c3 c7c6");
    CHECK(guiding_prompt(resumed).empty());
    CHECK(guiding_prompt(othello_match()).empty());
}

} // namespace kansosen::test
