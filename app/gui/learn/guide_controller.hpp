#pragma once

#include "core/learn/course_progress.hpp"
#include "gui/play/play_controller.hpp"

namespace kansosen::gui {

// Looks after the game in play while that is a guided one: it prompts, and asks for each hint.
class GuideController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.course.guide")
    Q_PROPERTY(bool isOn MEMBER m_isOn NOTIFY changed)
    Q_PROPERTY(QString prompt MEMBER m_prompt NOTIFY changed)

public:
    GuideController(Services& services, PlayController& play, CourseProgress& progress,
                    QObject* parent);

signals:
    void changed();

private:
    void follow();
    void offerHint();

    Services& m_services;
    PlayController& m_play;
    CourseProgress& m_progress;
    bool m_isOn = false;
    QString m_prompt;
    // A hint that the player has hidden stays hidden for that turn.
    bool m_hasOfferedHint = false;
};

} // namespace kansosen::gui
