#include "gui/learn/guide_controller.hpp"

#include "core/learn/guided_game.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

GuideController::GuideController(Services& services, PlayController& play, CourseProgress& progress,
                                 QObject* parent)
    : QObject(parent), m_services(services), m_play(play), m_progress(progress) {
    connect(&play, &PlayController::statusChanged, this,
            [this] { m_services.attempt([this] { follow(); }); });
    // Queued, because a hint changes the status in its turn.
    for (const auto signal : {&PlayController::statusChanged, &PlayController::runningChanged}) {
        connect(&play, signal, this, &GuideController::offerHint, Qt::QueuedConnection);
    }
    connect(play.display()->board(), &BoardModel::sceneChanged, this,
            [this] { m_hasOfferedHint = false; });
    connect(&play, &PlayController::finished, this, [this] {
        if (m_isOn) {
            m_progress.finish(m_play.display()->gameId().toStdString(), guided_game_id);
        }
    });
}

void GuideController::follow() {
    const LiveMatch* live = m_play.live();
    m_isOn = live != nullptr && is_guided(live->match().record());
    const bool prompts = m_isOn && live->hint_step() != HintStep::answer;
    m_prompt = prompts ? qt(guiding_prompt(live->match())) : QString();
    emit changed();
}

void GuideController::offerHint() {
    LiveMatch* live = m_play.live();
    if (m_isOn && !m_hasOfferedHint && live != nullptr) {
        m_services.attempt([&] { m_hasOfferedHint = live->ask_for_hint(HintStep::candidates); });
    }
}

} // namespace kansosen::gui
