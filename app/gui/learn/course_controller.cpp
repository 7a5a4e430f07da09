#include "gui/learn/course_controller.hpp"

#include "core/base/logging.hpp"
#include "core/learn/guided_game.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

std::vector<std::string> reasonCodes(const QStringList& reasons) {
    std::vector<std::string> codes;
    for (const QString& reason : reasons) {
        codes.push_back(reason.toStdString());
    }
    return codes;
}

} // namespace

CourseController::CourseController(Services& services, PlayController& play, QObject* parent)
    : QObject(parent), m_services(services),
      m_progress(services.workspace.data_folder(), services.workspace.notify(),
                 services.workspace.disk(), [this] { refresh(); }),
      m_lesson(services, m_progress, this), m_guide(services, play, m_progress, this),
      m_lessons({"lessonId", "title", "summary", "isDone", "board"}, this), m_board(this) {
    m_progress.load();
}

void CourseController::open(const QString& gameId) {
    m_services.attempt([&] {
        const Game game = m_services.workspace.plugins().game(gameId.toStdString());
        // A faulty course is reported, and leaves the guided game.
        Course course;
        m_services.attempt([&] { course = read_course(game); });
        m_board.show(game, game.set_up({}, 0), 0);
        qsizetype index = 0;
        for (const Course::Lesson& lesson : course.lessons) {
            if (index == m_pictures.size()) {
                m_pictures << new BoardModel(this);
            }
            const Position start = game.parse(lesson.steps.front().position);
            m_pictures[index++]->show(game, start, start.to_move());
        }
        m_game = game;
        m_course = std::move(course);
        m_gameId = gameId;
        m_gameName = qt(game.name());
        m_goal = qt(game.summary());
        m_rules = qt(game.rules());
        refresh();
        m_progress.load();
        emit opened();
    });
}

void CourseController::openLesson(int index) {
    m_services.attempt(
        [&] { m_lesson.open(m_game.value(), m_course, static_cast<std::size_t>(index), false); });
}

void CourseController::playGuided() {
    m_services.attempt([this] {
        emit matchWanted(
            guided_match(m_game.value(), m_services.workspace.choices(), random_seed()));
    });
}

QString CourseController::titleOfLessonOn(const QString& gameId, const QStringList& reasons) const {
    try {
        const Course course =
            read_course(m_services.workspace.plugins().game(gameId.toStdString()));
        const std::optional<std::size_t> index = lesson_on(course, reasonCodes(reasons));
        return index ? qt(course.lessons[*index].title) : QString();
    } catch (const std::exception& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The course's page reports it.
        return {};
    }
}

void CourseController::openLessonOn(const QString& gameId, const QStringList& reasons) {
    m_services.attempt([&] {
        const Game game = m_services.workspace.plugins().game(gameId.toStdString());
        const Course course = read_course(game);
        if (const std::optional<std::size_t> index = lesson_on(course, reasonCodes(reasons))) {
            m_lesson.open(game, course, *index, true);
        }
    });
}

void CourseController::refresh() {
    if (!m_game) {
        return;
    }
    const std::string game = m_game->id();
    QList<RowModel::Row> rows;
    m_doneCount = 0;
    for (const Course::Lesson& lesson : m_course.lessons) {
        const bool isDone = m_progress.is_done(game, lesson.id);
        m_doneCount += isDone ? 1 : 0;
        rows.append({qt(lesson.id), qt(lesson.title), qt(lesson.summary), isDone,
                     QVariant::fromValue(m_pictures.at(rows.size()))});
    }
    m_lessons.setRows(rows);
    const std::optional<std::size_t> next = m_progress.next_in(game, m_course);
    m_nextIndex = next ? static_cast<int>(*next) : -1;
    m_hasPlayedGuided = m_progress.is_done(game, guided_game_id);
    emit changed();
}

} // namespace kansosen::gui
