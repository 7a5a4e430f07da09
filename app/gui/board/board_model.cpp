#include "gui/board/board_model.hpp"

#include "core/board/tap_roles.hpp"
#include "core/edit/position_editor.hpp"

#include <algorithm>
#include <set>

namespace kansosen::gui {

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
        const bool dragged =
            !step->backwards && !step->taps.empty() && step->taps.back().target == m_droppedOn;
        scene.arriveFrom(*m_scene, unshownPart(*step), dragged);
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
    m_droppedOn = KS_NO_TARGET;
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

void BoardModel::setLastMove(std::vector<Tap> taps) {
    const auto meaning = [](const Tap& tap) { return std::pair(tap.target, tap.role); };
    if (!std::ranges::equal(taps, m_lastMove, {}, meaning, meaning)) {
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
        showHalfMove();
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
        const std::vector<Tap> taps = m_input.remaining_taps(hint.move);
        if (!taps.empty() &&
            (!hint.isMinor || !m_input.entered().empty() || taps.front().role == KS_TAP_CHOICE)) {
            MoveHint& shown = result.try_emplace(taps.front().target, hint).first->second;
            if (hint.best && !shown.best) {
                shown = hint;
            }
            shown.mark = std::max(shown.mark, hint.mark);
        }
    }
    return result;
}

std::vector<std::vector<Tap>> BoardModel::bestPaths() const {
    std::vector<std::vector<Tap>> paths;
    std::set<std::pair<std::vector<Target>, Target>> shown;
    for (const MoveHint& hint : m_hints) {
        if (hint.best && !hint.isMinor && m_input.entered().empty()) {
            // Crosses for two ways of ending one move would look like two captures.
            std::vector<Tap> taps = m_input.remaining_taps(hint.move);
            if (taps.size() > 1 && shown.emplace(route_of(taps), final_place_of(taps)).second) {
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

void BoardModel::refreshMarks() {
    QList<TargetList::Row> rows;
    if (m_scene) {
        const std::vector<Tap> legal = acceptsTaps() ? m_input.next_taps() : std::vector<Tap>();
        const std::map<Target, MoveHint> hints = targetHints();
        for (const TargetArea& area : m_scene->areas) {
            const auto hint = hints.find(area.target);
            const auto next = std::ranges::find(legal, area.target, &Tap::target);
            const Rect& bounds = area.bounds;
            rows.append({area.target, QRectF(bounds.x, bounds.y, bounds.width, bounds.height),
                         describe(area, next != legal.end() ? &*next : nullptr,
                                  hint != hints.end() ? &hint->second : nullptr)});
        }
    }
    m_targets.assign(std::move(rows));
    emit marksChanged();
}

std::vector<Tap> BoardModel::mistakenPath() const {
    const auto hint = std::ranges::find(m_hints, MoveHint::Mistaken, &MoveHint::mark);
    if (hint == m_hints.end() || !m_input.entered().empty()) {
        return {};
    }
    const std::vector<Tap> taps = m_input.remaining_taps(hint->move);
    return taps.size() > 1 ? taps : std::vector<Tap>();
}

} // namespace kansosen::gui
