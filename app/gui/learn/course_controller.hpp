#pragma once

#include "gui/common/row_model.hpp"
#include "gui/learn/course_lesson_controller.hpp"
#include "gui/learn/guide_controller.hpp"

namespace kansosen::gui {

// One game's course: what is done and what is next, and the way into a lesson or a guided game.
class CourseController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.course")
    Q_PROPERTY(kansosen::gui::CourseLessonController* lesson READ lesson CONSTANT)
    Q_PROPERTY(kansosen::gui::GuideController* guide READ guide CONSTANT)
    // lessonId, title, summary, isDone, board
    Q_PROPERTY(kansosen::gui::RowModel* lessons READ lessons CONSTANT)
    // The game's start.
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY changed)
    Q_PROPERTY(QString gameName MEMBER m_gameName NOTIFY changed)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY changed)
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY changed)
    Q_PROPERTY(int doneCount MEMBER m_doneCount NOTIFY changed)
    // -1 if no lesson is left.
    Q_PROPERTY(int nextIndex MEMBER m_nextIndex NOTIFY changed)
    Q_PROPERTY(bool hasPlayedGuided MEMBER m_hasPlayedGuided NOTIFY changed)

public:
    CourseController(Services& services, PlayController& play, QObject* parent);

    [[nodiscard]] CourseLessonController* lesson() { return &m_lesson; }
    [[nodiscard]] GuideController* guide() { return &m_guide; }
    [[nodiscard]] RowModel* lessons() { return &m_lessons; }
    [[nodiscard]] BoardModel* board() { return &m_board; }
    [[nodiscard]] const CourseProgress& progress() const { return m_progress; }

    Q_INVOKABLE void open(const QString& gameId);
    Q_INVOKABLE void openLesson(int index);
    Q_INVOKABLE void playGuided();

    // For a mistake with these reasons' codes. The title is empty if no lesson teaches any of them.
    Q_INVOKABLE [[nodiscard]] QString titleOfLessonOn(const QString& gameId,
                                                      const QStringList& reasons) const;
    Q_INVOKABLE void openLessonOn(const QString& gameId, const QStringList& reasons);

    void reloadProgress() { m_progress.load(); }

signals:
    void changed();
    void opened();
    void matchWanted(const kansosen::Match& match);

private:
    void refresh();

    Services& m_services;
    CourseProgress m_progress;
    CourseLessonController m_lesson;
    GuideController m_guide;
    RowModel m_lessons;
    BoardModel m_board;
    QList<BoardModel*> m_pictures; // Children, which are reused because delegates hold them.
    std::optional<Game> m_game;
    Course m_course;
    QString m_gameId;
    QString m_gameName;
    QString m_goal;
    QString m_rules;
    int m_doneCount = 0;
    int m_nextIndex = -1;
    bool m_hasPlayedGuided = false;
};

} // namespace kansosen::gui
