// Draws what the host adds to a view. Every kind of mark has a shape of its own: a legal move is a
// dot, the last move a small square, the best move a ring or an arrow, a selection a filled frame,
// a preview a crosshair, and the keyboard's focus a double frame. A candidate is a dashed ring. In
// a review the move that was played is framed, with a triangle if it was a mistake. A piece
// that may be taken is ringed, and one that a move takes is crossed.
#pragma once

#include "gui/board/board_canvas.hpp"
#include "gui/board/board_model.hpp"

namespace kansosen::gui {

struct MarkOptions {
    QColor accent;
    bool legalMoves = true;
    bool lastMove = true;
    Target hovered = KS_NO_TARGET;
    Target previewed = KS_NO_TARGET;
    Target focused = KS_NO_TARGET;
};

inline constexpr QColor lastMoveColor(0xF2, 0x5F, 0x57);

// Sets the accent off from a cell of the same brightness.
inline constexpr QColor haloColor(0, 0, 0, 80);

class MarkPainter {
public:
    // The model must have a scene.
    MarkPainter(const BoardCanvas& canvas, const BoardModel& model, const MarkOptions& options);

    void paintUnderPieces() const;
    void paintOverPieces() const;

private:
    [[nodiscard]] const Cell* anchorCell(Target target) const;
    [[nodiscard]] QPointF cornerSpot(const Cell& cell, int side) const;
    [[nodiscard]] bool isPlacingAnywhere() const;
    [[nodiscard]] bool needsLegalDots() const;
    [[nodiscard]] std::vector<const Cell*> legalCells() const;
    void tint(Target target, const QColor& color) const;
    void strokeAccent(const QPainterPath& path, qreal width) const;
    void paintLegalDot(const Cell& cell) const;
    void paintTakeRing(const Cell& cell) const;
    void paintCross(const Cell& cell, const QColor& color, qreal weight) const;
    void paintLastMove() const;
    void paintLastPlace(const Cell& cell, bool isFinal) const;
    void paintPath(const std::vector<Tap>& taps, const QColor& color, qreal weight) const;
    void paintArrow(const std::vector<Target>& taps, const QColor& color, qreal weight) const;
    void paintMark(const Cell& cell, const MoveHint& hint) const;
    void paintBestRing(const Cell& cell) const;
    void paintValue(const Cell& cell, const MoveHint& hint) const;
    void paintPreview(const Cell& cell) const;
    void paintFocus(const TargetArea& area) const;

    const BoardCanvas& m_canvas;
    const BoardModel& m_model;
    const BoardScene& m_scene;
    MarkOptions m_options;
    std::vector<Cell> m_cells; // The view's, in the shapes that their marks take.
    std::vector<Tap> m_next;
    std::vector<Target> m_legal;
    std::map<Target, MoveHint> m_hints;
    std::vector<std::vector<Tap>> m_arrows;
    QColor m_ink;
};

} // namespace kansosen::gui
