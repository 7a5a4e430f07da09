// The move that is being entered on a board: its taps, how it looks half made, and its prompt.
#include "core/board/illegal_tap.hpp"
#include "core/board/tap_roles.hpp"
#include "gui/board/board_model.hpp"

#include <algorithm>
#include <span>

namespace kansosen::gui {
namespace {

constexpr std::chrono::milliseconds doubleTapTime{300};

} // namespace

void BoardModel::tap(int target) {
    enter(target, false);
}

void BoardModel::drop(Target target) {
    if (acceptsTaps() && m_input.leads_on(target)) {
        enter(target, true);
    } else {
        refuse(target);
        cancel();
    }
}

void BoardModel::enter(Target target, bool dropped) {
    if (!acceptsTaps()) {
        return;
    }
    if (isDraft()) {
        emit targetTapped(target);
        return;
    }
    const TapResult result = m_input.tap(target);
    m_moveChosen = result == TapResult::chosen;
    // A second tap on a piece that has just landed would take it back.
    const bool hasLanded = result == TapResult::selected && !m_input.half_move().empty();
    m_finalTap = m_moveChosen || hasLanded ? target : KS_NO_TARGET;
    if (result == TapResult::refused) {
        refuse(target);
        return;
    }
    emit tapAccepted();
    m_doubleTapEnd = m_now() + doubleTapTime;
    m_droppedOn = dropped ? target : KS_NO_TARGET;
    if (!m_moveChosen) {
        showHalfMove();
        return;
    }
    refreshMarks(); // The half move stays until its position is shown.
    emit moveChosen(m_input.chosen());
}

bool BoardModel::canPickUp(Target source) const {
    return m_input.is_source(source) || isCarriedOnFrom(source);
}

void BoardModel::pickUp(Target source) {
    if (!isCarriedOnFrom(source)) {
        cancel();
        tap(source);
    }
}

bool BoardModel::isCarriedOnFrom(Target source) const {
    const std::vector<Target> route = route_of(m_input.half_move());
    return !route.empty() && route.back() == source &&
           std::ranges::count(m_input.next_taps(), KS_TAP_TO, &Tap::role) > 0;
}

void BoardModel::tug(Target source) {
    const TargetArea* area = m_scene ? find_area(m_scene->areas, source) : nullptr;
    if (area != nullptr && acceptsTaps() && !isDraft() && m_input.entered().empty() &&
        m_scene->view.cells[area->anchor].piece && !m_input.leads_on(source)) {
        refuse(source);
    }
}

void BoardModel::refuse(Target target) {
    emit tapRefused();
    // A game is asked only about its own targets.
    if (m_scene && m_scene->position && find_area(m_scene->areas, target) != nullptr) {
        std::vector<Target> taps = m_input.entered();
        taps.push_back(target);
        emit refusalExplained(target,
                              QString::fromStdString(illegal_tap_reason(*m_scene->position, taps)));
    }
}

void BoardModel::cancel() {
    if (!m_input.entered().empty()) {
        m_input.cancel();
        showHalfMove();
    }
}

// Brings the scene up to the input, forwards or back.
void BoardModel::showHalfMove() {
    const std::vector<Tap> taps = m_input.half_move();
    if (!m_scene || !m_scene->position || taps.size() == m_scene->halfMove.size()) {
        refreshMarks();
        return;
    }
    BoardScene scene = *m_scene;
    scene.showHalfMove(taps, m_input.example());
    const bool backwards = taps.size() < m_scene->halfMove.size();
    const std::vector<Tap> between = backwards ? taps_after(m_scene->halfMove, taps.size())
                                               : taps_after(taps, m_scene->halfMove.size());
    scene.arriveFrom(*m_scene, {between, backwards}, !backwards && m_droppedOn != KS_NO_TARGET);
    const bool animates = !scene.motions.empty();
    m_scene = std::move(scene);
    emit sceneChanged();
    refreshMarks();
    if (animates) {
        emit stepped();
    }
}

// What was shown of the move as it was entered is not shown again.
BoardStep BoardModel::unshownPart(BoardStep step) const {
    const std::vector<Tap>& shown = m_scene.value().halfMove;
    if (!step.backwards && shown.size() <= step.taps.size() &&
        std::ranges::equal(shown, std::span(step.taps).first(shown.size()), {}, &Tap::target,
                           &Tap::target)) {
        step.taps = taps_after(step.taps, shown.size());
    }
    return step;
}

QString BoardModel::status() const {
    if (!m_scene || !m_scene->halfMove.empty()) {
        return {}; // What the game said may no longer be true of the board.
    }
    const std::string asked = acceptsTaps() && m_input.entered().empty() ? m_input.prompt() : "";
    return QString::fromStdString(asked.empty() ? m_scene->drawn.status.english() : asked);
}

QString BoardModel::prompt() const {
    if (!acceptsTaps() || m_input.entered().empty()) {
        return {};
    }
    if (const std::string own = m_input.prompt(); !own.empty()) {
        return QString::fromStdString(own);
    }
    return m_input.half_move().empty() && choiceTaps().empty() ? QString() : tr("Finish the move");
}

std::vector<Tap> BoardModel::choiceTaps() const {
    std::vector<Tap> taps =
        acceptsTaps() && m_input.has_roles() ? m_input.next_taps() : std::vector<Tap>();
    std::erase_if(taps, [](const Tap& tap) { return tap.role != KS_TAP_CHOICE; });
    taps.resize(std::min<std::size_t>(taps.size(), KS_MAX_TAP_CHOICES));
    return taps;
}

QVariantList BoardModel::choices() const {
    QVariantList rows;
    for (const Tap& tap : choiceTaps()) {
        const std::map<Target, MoveHint> hints = targetHints();
        const auto found = hints.find(tap.target);
        const MoveHint* hint = found != hints.end() ? &found->second : nullptr;
        const QString label = QString::fromStdString(tap.label.english());
        rows.append(QVariantMap{{"target", tap.target},
                                {"label", label},
                                {"hasPiece", tap.piece.has_value()},
                                {"value", hint != nullptr ? hint->text : QString()},
                                {"isBest", hint != nullptr && hint->best},
                                {"isProved", hint != nullptr && hint->proved},
                                {"isMistaken", hint != nullptr && hint->mark == MoveHint::Mistaken},
                                {"description", withHint(label, hint)}});
    }
    return rows;
}

} // namespace kansosen::gui
