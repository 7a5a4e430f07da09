// The items that paint a model's still picture.
#pragma once

#include "gui/board/board_model.hpp"

#include <QColor>
#include <QPointer>
#include <QQuickPaintedItem>

namespace kansosen::gui {

// Repaints when its model shows something else or the theme changes. Subclasses name it in full,
// or the qmllint of Qt 6.4 does not find it.
class BoardItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(kansosen::gui::BoardModel* model READ model WRITE setModel NOTIFY modelChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY lookChanged)

public:
    explicit BoardItem(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardModel* model() const { return m_model; }
    void setModel(BoardModel* model);

    void paint(QPainter* painter) final;

signals:
    void modelChanged();
    void lookChanged();
    void marksChanged();

protected:
    [[nodiscard]] bool dark() const { return m_dark; }
    [[nodiscard]] const BoardScene* scene() const { return m_model ? m_model->scene() : nullptr; }
    virtual void paintScene(QPainter& painter, const BoardScene& scene) = 0;

private:
    QPointer<BoardModel> m_model;
    bool m_dark = true;
};

// The position alone, without marks or input.
class BoardThumbnail : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;
};

// The piece that stands for a seat.
class SeatIcon : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY seatChanged)

public:
    explicit SeatIcon(QQuickItem* parent = nullptr);

signals:
    void seatChanged();

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;

private:
    int m_seat = 0;
};

// The piece of one of a draft's tools.
class ToolIcon : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int tool MEMBER m_tool NOTIFY toolChanged)

public:
    explicit ToolIcon(QQuickItem* parent = nullptr);

signals:
    void toolChanged();

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;

private:
    int m_tool = 0;
};

// The piece on the button of one of the choices that are on offer.
class ChoiceIcon : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int choice MEMBER m_choice NOTIFY choiceChanged)

public:
    explicit ChoiceIcon(QQuickItem* parent = nullptr);

signals:
    void choiceChanged();

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;

private:
    int m_choice = 0;
};

// All of a Board that is not moving, in one texture.
class BoardLayer : public kansosen::gui::BoardItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY optionsChanged)
    Q_PROPERTY(bool showLegalMoves MEMBER m_showLegalMoves NOTIFY optionsChanged)
    // Leaves out the pieces and lines that are in motion.
    Q_PROPERTY(bool animating MEMBER m_animating NOTIFY optionsChanged)
    Q_PROPERTY(int liftedCell MEMBER m_liftedCell NOTIFY optionsChanged)
    Q_PROPERTY(int previewedTarget MEMBER m_previewed NOTIFY optionsChanged)
    Q_PROPERTY(int focusedTarget MEMBER m_focused NOTIFY optionsChanged)
    Q_PROPERTY(int hoveredTarget READ hoveredTarget WRITE setHoveredTarget NOTIFY hoverChanged)
    // Those that are left out, each with x1, y1, x2, y2, width and color.
    Q_PROPERTY(QVariantList newLines READ newLines NOTIFY newLinesChanged)

public:
    explicit BoardLayer(QQuickItem* parent = nullptr);

    [[nodiscard]] int hoveredTarget() const { return m_hovered; }
    void setHoveredTarget(int target);
    [[nodiscard]] QVariantList newLines() const;

signals:
    void optionsChanged();
    void hoverChanged();
    void newLinesChanged();

protected:
    void paintScene(QPainter& painter, const BoardScene& scene) override;

private:
    void repaintIfLegal(Target target);

    QColor m_accent;
    bool m_showLegalMoves = true;
    bool m_animating = false;
    int m_liftedCell = -1;
    int m_previewed = KS_NO_TARGET;
    int m_focused = KS_NO_TARGET;
    int m_hovered = KS_NO_TARGET;
};

} // namespace kansosen::gui
