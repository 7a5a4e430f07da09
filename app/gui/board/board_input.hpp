// Turns touches, the mouse and keys into a model's taps.
#pragma once

#include "gui/board/board_model.hpp"

#include <QPointer>
#include <QQuickItem>

namespace kansosen::gui {

// Covers the board exactly. A target or cell of -1 is none.
class BoardInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(kansosen::gui::BoardModel* model READ model WRITE setModel NOTIFY modelChanged)
    // Under the mouse or a finger.
    Q_PROPERTY(int hoveredTarget MEMBER m_hovered NOTIFY stateChanged)
    // Touched once, and too small to be sure of: a second touch confirms it.
    Q_PROPERTY(int previewedTarget MEMBER m_previewed NOTIFY stateChanged)
    // None until the keyboard is used, and again after a touch or a click.
    Q_PROPERTY(int focusedTarget READ focusedTarget NOTIFY stateChanged)
    Q_PROPERTY(int draggedCell MEMBER m_draggedCell NOTIFY stateChanged)
    Q_PROPERTY(QPointF dragPosition MEMBER m_position NOTIFY stateChanged)

public:
    explicit BoardInput(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardModel* model() const { return m_model; }
    void setModel(BoardModel* model);
    [[nodiscard]] int focusedTarget() const { return m_usingKeys ? m_focused : KS_NO_TARGET; }

    Q_INVOKABLE void showFocus();
    Q_INVOKABLE void hideFocus();

    // Whether the key should come here even if it is also a shortcut.
    Q_INVOKABLE bool claimsKey(int key) const;

    // Returns whether the key meant something.
    Q_INVOKABLE bool pressKey(int key, bool repeated);

signals:
    void modelChanged();
    void stateChanged();

protected:
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override { endPress(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { moveTo(event->position()); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { endPress(); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    struct Press {
        QPointF position;
        Target target;
        int touchId;                   // Unused for the mouse.
        Target painted = KS_NO_TARGET; // The last target of a drag over a draft.
    };

    [[nodiscard]] const BoardScene* scene() const { return m_model ? m_model->scene() : nullptr; }
    [[nodiscard]] const TargetArea* areaOf(Target target) const;
    [[nodiscard]] qreal pixelsPerUnit() const;
    [[nodiscard]] Target targetAt(QPointF position) const;
    [[nodiscard]] bool needsPreview(Target target) const;
    [[nodiscard]] bool isHalfEntered() const;
    void pressAt(QPointF position, int touchId);
    void moveTo(QPointF position);
    void releaseAt(QPointF position, bool byFinger);
    void beginDrag(Target source);
    void paintAlong(QPointF from, QPointF to);
    [[nodiscard]] Target targetSquarelyAt(QPointF position) const;
    void endPress();
    void forgetGesture();

    QPointer<BoardModel> m_model;
    std::optional<Press> m_press;
    QPointF m_position;
    int m_hovered = KS_NO_TARGET;
    int m_previewed = KS_NO_TARGET;
    int m_focused = KS_NO_TARGET;
    int m_draggedCell = -1;
    bool m_usingKeys = false;
};

} // namespace kansosen::gui
