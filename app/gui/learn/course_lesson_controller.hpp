#pragma once

#include "core/learn/course_progress.hpp"
#include "core/learn/lesson_run.hpp"
#include "gui/common/services.hpp"
#include "gui/play/line_board.hpp"
#include "gui/review/review_card.hpp"

#include <QTimer>

namespace kansosen::gui {

// Shows a LessonRun, and paces its replies.
class CourseLessonController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.course.lesson")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(kansosen::gui::ReviewCard card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(int stepIndex MEMBER m_stepIndex NOTIFY changed)
    Q_PROPERTY(int stepCount MEMBER m_stepCount NOTIFY changed)
    // Whether help() would give a hint. Otherwise it shows the answer.
    Q_PROPERTY(bool hasHint MEMBER m_hasHint NOTIFY changed)
    Q_PROPERTY(bool hasNextLesson READ hasNextLesson NOTIFY changed)
    // The time, in ms, before each move of a reply.
    Q_PROPERTY(int pace MEMBER m_pace NOTIFY changed)

public:
    enum Stage { Asking, Refused, GoingOn, Solved, Finished };
    Q_ENUM(Stage)

    CourseLessonController(Services& services, CourseProgress& progress, QObject* parent);

    // A lesson that is taken `alone` leads to no other. May throw GameFault.
    void open(const Game& game, Course course, std::size_t index, bool alone);

    [[nodiscard]] BoardModel* board() { return m_board.model(); }
    [[nodiscard]] bool hasNextLesson() const { return nextLesson().has_value(); }

    Q_INVOKABLE void help();
    Q_INVOKABLE void tryAgain();
    // To the next step, or from the last one to the next lesson.
    Q_INVOKABLE void next();
    // Replies wait while the page is hidden.
    Q_INVOKABLE void setPaused(bool paused);

signals:
    void changed();
    void opened();
    void answered(bool isRight);
    void replied(const QString& description, bool wasPass);

private:
    template <class Action> void act(Action action);
    [[nodiscard]] std::optional<std::size_t> nextLesson() const;
    void begin(const Game& game, std::size_t index);
    void answer(Move move);
    void playPending();
    void show(const LessonRun& run);
    [[nodiscard]] static Stage stageOf(const LessonRun& run);
    [[nodiscard]] static ReviewCard cardOf(const LessonRun& run);

    Services& m_services;
    CourseProgress& m_progress;
    LineBoard m_board;
    QTimer m_pacer;
    Course m_course;
    std::size_t m_index = 0;
    bool m_isAlone = false;
    std::optional<LessonRun> m_run;
    QString m_title;
    ReviewCard m_card;
    Stage m_stage = Asking;
    int m_stepIndex = 0;
    int m_stepCount = 0;
    bool m_hasHint = false;
    int m_pace = 900;
};

} // namespace kansosen::gui
