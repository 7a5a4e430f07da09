#include "gui/learn/course_lesson_controller.hpp"

#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

CourseLessonController::CourseLessonController(Services& services, CourseProgress& progress,
                                               QObject* parent)
    : QObject(parent), m_services(services), m_progress(progress), m_board(this) {
    m_pacer.setSingleShot(true);
    connect(&m_pacer, &QTimer::timeout, this, &CourseLessonController::playPending);
    connect(board(), &BoardModel::moveChosen, this, &CourseLessonController::answer);
}

template <class Action> void CourseLessonController::act(Action action) {
    m_services.attempt([&] {
        if (m_run) {
            action(*m_run);
            show(*m_run);
        }
    });
}

void CourseLessonController::open(const Game& game, Course course, std::size_t index, bool alone) {
    m_course = std::move(course);
    m_isAlone = alone;
    begin(game, index);
    emit opened();
}

void CourseLessonController::help() {
    act([](LessonRun& run) { run.ask_for_help(); });
}

void CourseLessonController::tryAgain() {
    act([](LessonRun& run) { run.try_again(); });
}

void CourseLessonController::next() {
    const std::optional<std::size_t> following = nextLesson();
    if (m_run && m_run->is_finished() && following) {
        const Game game = m_run->line().game();
        m_services.attempt([&] { begin(game, *following); });
    } else {
        act([](LessonRun& run) { run.next_step(); });
    }
}

void CourseLessonController::setPaused(bool paused) {
    m_pacer.stop();
    if (!paused && m_run && m_run->has_pending()) {
        m_pacer.start(m_pace);
    }
}

std::optional<std::size_t> CourseLessonController::nextLesson() const {
    if (!m_run || m_isAlone) {
        return std::nullopt;
    }
    return m_progress.next_in(m_run->line().game().id(), m_course, m_index + 1);
}

void CourseLessonController::begin(const Game& game, std::size_t index) {
    m_index = index;
    m_board.forget();
    show(m_run.emplace(game, m_course.lessons.at(index)));
}

void CourseLessonController::answer(Move move) {
    act([&](LessonRun& run) {
        run.play(move);
        if (run.is_finished()) {
            m_progress.finish(run.line().game().id(), run.lesson().id);
        }
    });
    emit answered(m_stage != Refused);
}

void CourseLessonController::playPending() {
    act([this](LessonRun& run) {
        const std::size_t before = run.line().length();
        run.play_pending();
        if (const LineOfPlay& line = run.line(); line.length() > before) {
            emit replied(qt(describe_move(line, line.length(), run.learner())),
                         line.moves().back().is_pass);
        }
    });
}

void CourseLessonController::show(const LessonRun& run) {
    const LineOfPlay& line = run.line();
    if (m_board.shown() && m_board.shown()->start().text() != line.start().text()) {
        m_board.forget();
    }
    m_board.show(line, run.learner());
    m_stage = stageOf(run);
    board()->setInteractive(m_stage == Asking);
    std::vector<MoveHint> marks;
    for (const Move move : run.shown_answers()) {
        marks.push_back({move, {}, true, false});
    }
    board()->setHints(std::move(marks));

    m_title = qt(run.lesson().title);
    m_card = cardOf(run);
    m_stepIndex = static_cast<int>(run.step_index());
    m_stepCount = static_cast<int>(run.lesson().steps.size());
    m_hasHint = run.next_help() == LessonRun::Help::hint;
    setPaused(false);
    emit changed();
}

CourseLessonController::Stage CourseLessonController::stageOf(const LessonRun& run) {
    if (run.stage() != LessonRun::Stage::solved) {
        return run.stage() == LessonRun::Stage::asking ? Asking : Refused;
    }
    if (run.is_finished()) {
        return Finished;
    }
    return run.text().empty() ? GoingOn : Solved;
}

ReviewCard CourseLessonController::cardOf(const LessonRun& run) {
    ReviewCard card;
    card.reasons = qt(run.text());
    card.isDoubtful = run.stage() == LessonRun::Stage::refused;
    card.isGood = run.stage() == LessonRun::Stage::solved;
    if (card.isGood) {
        card.headline = run.is_finished() ? tr("Right. Lesson complete") : tr("Right");
    } else if (card.isDoubtful) {
        card.headline = tr("Not that one");
    } else if (run.help() == LessonRun::Help::none) {
        card.headline = tr("Your move, as %1").arg(qt(run.line().game().seat_name(run.learner())));
    } else if (run.help() == LessonRun::Help::hint) {
        card.headline = tr("Hint");
        card.advice = std::exchange(card.reasons, qt(run.step().hint));
    } else {
        const Move move = run.shown_answers().at(0);
        card.headline = tr("Play %1").arg(qt(run.line().current().move_name(move, language())));
    }
    return card;
}

} // namespace kansosen::gui
