#include "gui/board/board_input.hpp"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace kansosen::gui {
namespace {

// In logical pixels.
constexpr qreal fingerSize = 32;
constexpr qreal tapReach = 8; // How far beside a cell a tap still counts.
constexpr qreal dragStart = 10;

std::optional<Point> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Point{-1, 0};
    case Qt::Key_Right:
        return Point{1, 0};
    case Qt::Key_Up:
        return Point{0, -1};
    case Qt::Key_Down:
        return Point{0, 1};
    default:
        return std::nullopt;
    }
}

bool isTapKey(int key) {
    return key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

BoardInput::BoardInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
    setAcceptHoverEvents(true);
}

void BoardInput::setModel(BoardModel* model) {
    if (model == m_model) {
        return;
    }
    if (m_model) {
        m_model->disconnect(this);
    }
    m_model = model;
    if (model != nullptr) {
        // A finger that came down on one position must not make a move in the next.
        connect(model, &BoardModel::sceneChanged, this, [this] {
            if (!m_model->isDraft()) {
                forgetGesture();
            }
        });
        connect(model, &BoardModel::marksChanged, this, [this] {
            if (!m_model->acceptsTaps()) {
                forgetGesture();
            }
        });
    }
    forgetGesture();
    emit modelChanged();
}

void BoardInput::showFocus() {
    if (scene() == nullptr || scene()->areas.empty()) {
        return;
    }
    if (areaOf(m_focused) == nullptr) {
        const std::vector<Target> legal = m_model->legalTargets();
        const TargetArea* first = legal.empty() ? nullptr : areaOf(legal.front());
        m_focused = first != nullptr ? first->target : scene()->areas.front().target;
    }
    m_usingKeys = true;
    emit stateChanged();
}

void BoardInput::hideFocus() {
    m_usingKeys = false;
    emit stateChanged();
}

bool BoardInput::claimsKey(int key) const {
    if (key == Qt::Key_Escape) {
        return isHalfEntered();
    }
    return m_usingKeys && (arrowDirection(key) || isTapKey(key));
}

bool BoardInput::pressKey(int key, bool repeated) {
    if (key == Qt::Key_Escape && isHalfEntered()) {
        m_model->cancel();
        forgetGesture();
        return true;
    }
    const std::optional<Point> direction = arrowDirection(key);
    if (scene() == nullptr || (!direction && !isTapKey(key))) {
        return false;
    }
    if (areaOf(focusedTarget()) == nullptr) {
        showFocus();
    } else if (direction) {
        m_focused = neighbour_target(scene()->areas, m_focused, *direction);
        emit stateChanged();
    } else if (!repeated) {
        forgetGesture();
        m_model->tap(m_focused);
    }
    return true;
}

// Only the first finger counts.
void BoardInput::touchEvent(QTouchEvent* event) {
    if (event->type() == QEvent::TouchCancel) {
        endPress();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        if (!m_press) {
            if (point.state() == QEventPoint::Pressed) {
                pressAt(point.position(), point.id());
            }
        } else if (point.id() == m_press->touchId) {
            if (point.state() == QEventPoint::Released) {
                releaseAt(point.position(), true);
            } else {
                moveTo(point.position());
            }
        }
    }
}

void BoardInput::mousePressEvent(QMouseEvent* event) {
    pressAt(event->position(), 0);
}

void BoardInput::mouseReleaseEvent(QMouseEvent* event) {
    releaseAt(event->position(), event->pointerType() == QPointingDevice::PointerType::Finger);
}

void BoardInput::hoverMoveEvent(QHoverEvent* event) {
    if (const Target target = targetAt(event->position()); !m_press && target != m_hovered) {
        m_hovered = target;
        emit stateChanged();
    }
}

void BoardInput::hoverLeaveEvent(QHoverEvent* /*event*/) {
    m_hovered = KS_NO_TARGET;
    emit stateChanged();
}

const TargetArea* BoardInput::areaOf(Target target) const {
    return scene() != nullptr ? find_area(scene()->areas, target) : nullptr;
}

qreal BoardInput::pixelsPerUnit() const {
    return width() / scene()->view.width;
}

Target BoardInput::targetAt(QPointF position) const {
    if (scene() == nullptr || width() <= 0) {
        return KS_NO_TARGET;
    }
    const auto units = [&](qreal pixels) { return static_cast<float>(pixels / pixelsPerUnit()); };
    return target_at(scene()->view, {units(position.x()), units(position.y())}, units(tapReach));
}

// Picking a piece up is harmless, so only a tap that may finish a move is previewed.
bool BoardInput::needsPreview(Target target) const {
    const TargetArea* area = areaOf(target);
    return area != nullptr && target != m_previewed &&
           std::min(area->bounds.width, area->bounds.height) * pixelsPerUnit() < fingerSize &&
           std::ranges::binary_search(m_model->legalTargets(), target) &&
           !(m_model->input().entered().empty() && m_model->input().is_source(target));
}

bool BoardInput::isHalfEntered() const {
    return m_model && (m_previewed != KS_NO_TARGET || !m_model->input().entered().empty());
}

void BoardInput::pressAt(QPointF position, int touchId) {
    m_usingKeys = false;
    if (m_model && m_model->acceptsTaps() && !m_model->isDoubleTap(targetAt(position))) {
        m_press = Press{position, targetAt(position), touchId};
        m_hovered = m_press->target;
        m_position = position;
        // Keeps a scrolling page from taking over what may become a drag.
        const bool mayDrag = m_model->isDraft() || m_model->canPickUp(m_press->target);
        setKeepMouseGrab(mayDrag);
        setKeepTouchGrab(mayDrag);
    }
    emit stateChanged();
}

void BoardInput::moveTo(QPointF position) {
    if (!m_press) {
        return;
    }
    const QPointF before = std::exchange(m_position, position);
    m_hovered = targetAt(position);
    if (m_model->isDraft()) {
        paintAlong(before, position);
    } else if (m_draggedCell < 0 && QLineF(m_press->position, position).length() > dragStart) {
        beginDrag(m_press->target);
    }
    emit stateChanged();
}

void BoardInput::beginDrag(Target source) {
    const TargetArea* area = areaOf(source);
    if (area == nullptr || !m_model->canPickUp(source)) {
        return;
    }
    const std::size_t cell = played_cell(scene()->view, *area);
    if (const auto press = m_press; scene()->view.cells[cell].piece) {
        m_model->pickUp(source);
        m_press = press; // Cancelling a half move changes the scene, which forgets it.
        m_previewed = KS_NO_TARGET;
        m_draggedCell = static_cast<int>(cell);
    }
}

// A fast finger skips cells between two events.
void BoardInput::paintAlong(QPointF from, QPointF to) {
    constexpr qreal pixelsPerSample = 4;
    const QLineF path(from, to);
    const int samples = 1 + static_cast<int>(path.length() / pixelsPerSample);
    for (int sample = 1; sample <= samples && m_press; ++sample) {
        const QPointF point = path.pointAt(static_cast<qreal>(sample) / samples);
        const Press press = *m_press;
        const bool hasBegun = press.painted != KS_NO_TARGET;
        const Target target = targetSquarelyAt(point);
        if (target == KS_NO_TARGET || target == (hasBegun ? press.painted : press.target) ||
            (!hasBegun && QLineF(press.position, point).length() <= dragStart)) {
            continue;
        }
        m_press->painted = target;
        const bool beganOnTarget = press.target != KS_NO_TARGET;
        if (!hasBegun && beganOnTarget) {
            emit m_model->targetDraggedOver(press.target, true);
        }
        emit m_model->targetDraggedOver(target, !hasBegun && !beganOnTarget);
    }
}

// Not a target's corners, which a diagonal drag cuts without meaning them.
Target BoardInput::targetSquarelyAt(QPointF position) const {
    const TargetArea* area = areaOf(targetAt(position));
    if (area == nullptr) {
        return KS_NO_TARGET;
    }
    const Point middle = center_of(area->bounds);
    const QPointF offset = position / pixelsPerUnit() - QPointF(middle.x, middle.y);
    return std::hypot(offset.x() / area->bounds.width, offset.y() / area->bounds.height) <= 0.5
               ? area->target
               : KS_NO_TARGET;
}

void BoardInput::releaseAt(QPointF position, bool byFinger) {
    if (!m_press || !m_model) {
        return;
    }
    const Press press = *m_press;
    const bool dragged = m_draggedCell >= 0;
    // A finger that rolls a little over an edge still means the cell it came down on.
    const bool stayed = QLineF(press.position, position).length() <= dragStart;
    const Target target = stayed ? press.target : targetAt(position);
    const bool previews = byFinger && !dragged && needsPreview(target);
    m_previewed = previews ? target : KS_NO_TARGET;
    m_focused = target != KS_NO_TARGET ? target : m_focused;
    endPress();
    if (target == KS_NO_TARGET) {
        m_model->cancel();
    } else if (dragged && target != press.target) {
        m_model->drop(target);
    } else if (!dragged && !previews && press.painted == KS_NO_TARGET && target == press.target) {
        m_model->tap(target);
    } else if (!dragged && target != press.target) {
        m_model->tug(press.target);
    }
}

void BoardInput::endPress() {
    m_press.reset();
    m_hovered = KS_NO_TARGET;
    m_draggedCell = -1;
    emit stateChanged();
}

void BoardInput::forgetGesture() {
    m_previewed = KS_NO_TARGET;
    endPress();
}

} // namespace kansosen::gui
