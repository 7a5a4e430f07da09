#include "gui/board/board_model.hpp"

#include "core/board/illegal_tap.hpp"
#include "core/edit/position_editor.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

constexpr std::chrono::milliseconds doubleTapTime{300};

} // namespace

void BoardModel::show(const Game& game, const Position& position, Seat viewer,
                      const std::optional<BoardStep>& step, Placements numbers) {
    BoardScene scene(game, position, viewer);
    scene.numbers = std::move(numbers);
    arriveAt(std::move(scene), TapInput(position), step);
}

void BoardModel::showDraft(const PositionEditor& editor, const std::optional<BoardStep>& step) {
    BoardScene scene(editor.game(), editor.view());
    for (const EditTool& tool : editor.tools()) {
        scene.toolPieces.push_back(tool.piece);
    }
    arriveAt(std::move(scene), {}, step);
}

void BoardModel::arriveAt(BoardScene scene, TapInput input, const std::optional<BoardStep>& step) {
    scene.isTurned = fitsBetterTurned(scene);
    scene.turning = m_turning;
    scene.arrange();
    if (step && m_scene) {
        scene.arriveFrom(*m_scene, *step, !step->backwards && step->taps == m_draggedTaps);
    }
    if (!step || step->backwards) {
        m_finalTap = KS_NO_TARGET;
    }
    const bool animates = !scene.motions.empty() || !scene.newLines.empty();
    replaceScene(std::move(scene), std::move(input));
    if (animates) {
        emit stepped();
    }
}

void BoardModel::clear() {
    m_lastMove.clear();
    replaceScene(std::nullopt, {});
}

void BoardModel::replaceScene(std::optional<BoardScene> scene, TapInput input) {
    m_scene = std::move(scene);
    m_input = std::move(input);
    m_hints.clear();
    m_draggedTaps.clear();
    m_moveChosen = false;
    emit sceneChanged();
    refreshMarks();
}

void BoardModel::setRoom(QSizeF room) {
    if (std::exchange(m_room, room) == room) {
        return;
    }
    emit roomChanged();
    if (m_scene && fitsBetterTurned(*m_scene) != m_scene->isTurned) {
        m_scene->isTurned = !m_scene->isTurned;
        rearrange();
        emit turned();
    }
}

bool BoardModel::fitsBetterTurned(const BoardScene& scene) const {
    return is_better_turned(scene.game.table(), scene.drawn, static_cast<float>(m_room.width()),
                            static_cast<float>(m_room.height()));
}

void BoardModel::setTurning(Turning turning) {
    if (std::exchange(m_turning, turning) != turning && m_scene) {
        m_scene->turning = turning;
        rearrange();
    }
}

void BoardModel::setNumbers(Placements numbers) {
    if (m_scene) {
        m_scene->numbers = std::move(numbers);
        rearrange();
    }
}

void BoardModel::rearrange() {
    m_scene.value().arrange();
    emit sceneChanged();
    refreshMarks();
}

void BoardModel::setLastMove(std::vector<Target> taps) {
    if (taps != m_lastMove) {
        m_lastMove = std::move(taps);
        refreshMarks();
    }
}

void BoardModel::setInteractive(bool interactive) {
    const bool accepted = acceptsTaps();
    m_interactive = interactive;
    m_moveChosen = false;
    if (accepted != acceptsTaps()) {
        m_input.cancel();
        refreshMarks();
    }
}

void BoardModel::setHints(std::vector<MoveHint> hints) {
    m_hints = std::move(hints);
    refreshMarks();
}

bool BoardModel::isEditable() const {
    return m_scene && m_scene->position && has_editor(m_scene->game);
}

QSizeF BoardModel::size() const {
    return m_scene ? QSizeF(m_scene->view.width, m_scene->view.height) : QSizeF(0, 0);
}

int BoardModel::motionCount() const {
    return m_scene ? static_cast<int>(m_scene->motions.size()) : 0;
}

std::vector<Target> BoardModel::legalTargets() const {
    return acceptsTaps() ? m_input.next_targets() : std::vector<Target>();
}

std::map<Target, MoveHint> BoardModel::targetHints() const {
    std::map<Target, MoveHint> result;
    for (const MoveHint& hint : m_hints) {
        if (const std::vector<Target> taps = m_input.remaining_taps(hint.move); !taps.empty()) {
            MoveHint& shown = result.try_emplace(taps.front(), hint).first->second;
            if (hint.best && !shown.best) {
                shown = hint;
            }
            shown.mark = std::max(shown.mark, hint.mark);
        }
    }
    return result;
}

std::vector<std::vector<Target>> BoardModel::bestPaths() const {
    std::vector<std::vector<Target>> paths;
    for (const MoveHint& hint : m_hints) {
        if (hint.best && m_input.entered().empty()) {
            if (std::vector<Target> taps = m_input.remaining_taps(hint.move); taps.size() > 1) {
                paths.push_back(std::move(taps));
            }
        }
    }
    return paths;
}

bool BoardModel::isDoubleTap(Target target) const {
    return target == m_finalTap && m_now() < m_doubleTapEnd;
}

QPointF BoardModel::anchorOf(int target) const {
    if (m_scene) {
        if (const TargetArea* area = find_area(m_scene->areas, target)) {
            const Point middle = center_of(m_scene->view.cells[area->anchor].bounds);
            return {middle.x, middle.y};
        }
    }
    return {-1, -1};
}

void BoardModel::tap(int target) {
    if (!acceptsTaps()) {
        return;
    }
    if (isDraft()) {
        emit targetTapped(target);
        return;
    }
    const TapResult result = m_input.tap(target);
    m_finalTap = result == TapResult::chosen ? target : KS_NO_TARGET;
    if (result == TapResult::refused) {
        refuse(target);
        return;
    }
    emit tapAccepted();
    m_moveChosen = result == TapResult::chosen;
    refreshMarks();
    if (result == TapResult::chosen) {
        m_doubleTapEnd = m_now() + doubleTapTime;
        emit moveChosen(m_input.chosen());
    }
}

void BoardModel::drop(Target target) {
    if (!std::ranges::binary_search(legalTargets(), target)) {
        refuse(target);
        cancel();
        return;
    }
    m_draggedTaps = m_input.entered();
    m_draggedTaps.push_back(target);
    tap(target);
}

void BoardModel::tug(Target source) {
    const TargetArea* area = m_scene ? find_area(m_scene->areas, source) : nullptr;
    if (area != nullptr && acceptsTaps() && !isDraft() && m_input.entered().empty() &&
        m_scene->view.cells[area->anchor].piece &&
        !std::ranges::binary_search(legalTargets(), source)) {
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
        refreshMarks();
    }
}

void BoardModel::refreshMarks() {
    QList<TargetList::Row> rows;
    if (m_scene) {
        const std::vector<Target> legal = legalTargets();
        const std::map<Target, MoveHint> hints = targetHints();
        for (const TargetArea& area : m_scene->areas) {
            const auto hint = hints.find(area.target);
            const Rect& bounds = area.bounds;
            rows.append({area.target, QRectF(bounds.x, bounds.y, bounds.width, bounds.height),
                         describe(area, std::ranges::binary_search(legal, area.target),
                                  hint != hints.end() ? &hint->second : nullptr)});
        }
    }
    m_targets.assign(std::move(rows));
    emit marksChanged();
}

std::vector<Target> BoardModel::mistakenPath() const {
    const auto hint = std::ranges::find(m_hints, MoveHint::Mistaken, &MoveHint::mark);
    if (hint == m_hints.end() || !m_input.entered().empty()) {
        return {};
    }
    const std::vector<Target> taps = m_input.remaining_taps(hint->move);
    return taps.size() > 1 ? taps : std::vector<Target>();
}

} // namespace kansosen::gui
