#include "gui/board/board_items.hpp"

#include "gui/board/board_painter.hpp"
#include "gui/board/mark_painter.hpp"
#include "gui/board/piece_painter.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

void paintIcon(QPainter& painter, QSizeF size, const Game& game, const Piece& piece, Seat seat,
               bool dark) {
    const BoardCanvas canvas(painter, size, {-0.04F, -0.04F, 1.08F, 1.08F}, game, dark);
    const QRectF bounds = canvas.map(Rect{0, 0, 1, 1});
    if (piece.shape == KS_PIECE_HEAP) {
        // Counters often belong to nobody, so it is their bowl that has the seat's colour.
        const QColor bowl = canvas.ownerColor(seat);
        painter.fillPath(circlePath(bounds.center(), 0.5 * bounds.width()), bowl);
        painter.fillPath(circlePath(bounds.center(), 0.37 * bounds.width()),
                         blend(bowl, Qt::black, 0.4));
    }
    paintPiece(canvas, piece, bounds);
    // A dark piece on a dark card, or a light one on a light card, needs an edge.
    if (piece.shape != KS_PIECE_HEAP && isLight(canvas.pieceColor(piece)) != dark) {
        canvas.stroke(piecePath(piece, bounds), withAlpha(dark ? Qt::white : Qt::black, 0.42),
                      canvas.pixelRatio());
    }
}

} // namespace

BoardItem::BoardItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &BoardItem::lookChanged, this, [this] { update(); });
}

void BoardItem::setModel(BoardModel* model) {
    if (model == m_model) {
        return;
    }
    if (m_model) {
        m_model->disconnect(this);
    }
    m_model = model;
    if (model != nullptr) {
        connect(model, &BoardModel::sceneChanged, this, &BoardItem::lookChanged);
        connect(model, &BoardModel::marksChanged, this, &BoardItem::marksChanged);
    }
    emit modelChanged();
    emit lookChanged();
}

void BoardItem::paint(QPainter* painter) {
    if (const BoardScene* shown = scene()) {
        paintScene(*painter, *shown);
    }
}

void BoardThumbnail::paintScene(QPainter& painter, const BoardScene& scene) {
    paintView(painter, size(), scene.game, scene.drawn, dark());
}

SeatIcon::SeatIcon(QQuickItem* parent) : BoardItem(parent) {
    setImplicitSize(36, 36);
    connect(this, &SeatIcon::seatChanged, this, &BoardItem::lookChanged);
}

void SeatIcon::paintScene(QPainter& painter, const BoardScene& scene) {
    if (m_seat != 0 && m_seat != 1) {
        return;
    }
    paintIcon(painter, size(), scene.game, scene.seatPieces[m_seat], m_seat, dark());
}

ToolIcon::ToolIcon(QQuickItem* parent) : BoardItem(parent) {
    connect(this, &ToolIcon::toolChanged, this, &BoardItem::lookChanged);
}

void ToolIcon::paintScene(QPainter& painter, const BoardScene& scene) {
    if (m_tool < 0 || m_tool >= std::ssize(scene.toolPieces)) {
        return;
    }
    if (const std::optional<Piece>& piece = scene.toolPieces[m_tool]) {
        paintIcon(painter, size(), scene.game, *piece, piece->owner, dark());
    }
}

ChoiceIcon::ChoiceIcon(QQuickItem* parent) : BoardItem(parent) {
    connect(this, &ChoiceIcon::choiceChanged, this, &BoardItem::lookChanged);
    connect(this, &BoardItem::marksChanged, this, &BoardItem::lookChanged);
}

void ChoiceIcon::paintScene(QPainter& painter, const BoardScene& scene) {
    const std::vector<Tap> choices = model()->choiceTaps();
    if (m_choice < 0 || m_choice >= std::ssize(choices)) {
        return;
    }
    if (const std::optional<Piece>& piece = choices[m_choice].piece) {
        paintIcon(painter, size(), scene.game, *piece, piece->owner, dark());
    }
}

BoardLayer::BoardLayer(QQuickItem* parent) : BoardItem(parent) {
    connect(this, &BoardLayer::optionsChanged, this, [this] { update(); });
    connect(this, &BoardItem::marksChanged, this, [this] { update(); });
    connect(this, &BoardItem::lookChanged, this, &BoardLayer::newLinesChanged);
}

void BoardLayer::setHoveredTarget(int target) {
    if (target != m_hovered) {
        repaintIfLegal(std::exchange(m_hovered, target));
        repaintIfLegal(target);
        emit hoverChanged();
    }
}

void BoardLayer::repaintIfLegal(Target target) {
    if (scene() != nullptr && std::ranges::binary_search(model()->legalTargets(), target)) {
        update();
    }
}

QVariantList BoardLayer::newLines() const {
    QVariantList lines;
    if (const BoardScene* shown = scene()) {
        for (const std::size_t index : shown->newLines) {
            const Line& line = shown->view.lines[index];
            lines.append(
                QVariantMap{{"x1", line.from.x},
                            {"y1", line.from.y},
                            {"x2", line.to.x},
                            {"y2", line.to.y},
                            {"width", line.width},
                            {"color", QColor::fromRgba(shown->game.color(line.color, dark()))}});
        }
    }
    return lines;
}

void BoardLayer::paintScene(QPainter& painter, const BoardScene& scene) {
    std::set<std::size_t> movingCells;
    std::set<std::size_t> movingLines;
    if (m_animating) {
        for (const PieceMotion& motion : scene.motions) {
            movingCells.insert(motion.index);
        }
        movingLines.insert(scene.newLines.begin(), scene.newLines.end());
    }
    if (m_liftedCell >= 0) {
        movingCells.insert(m_liftedCell);
    }
    const BoardCanvas canvas(painter, size(), boundsOf(scene.view), scene, dark());
    const MarkPainter marks(canvas, *model(),
                            {.accent = m_accent,
                             .legalMoves = m_showLegalMoves && !m_animating,
                             .lastMove = !m_animating && scene.halfMove.empty(),
                             .hovered = m_hovered,
                             .previewed = m_previewed,
                             .focused = m_focused});
    paintGround(canvas, scene.view);
    marks.paintUnderPieces();
    paintPieces(canvas, scene.view, movingCells);
    paintLinesOverPieces(canvas, scene.view, movingLines);
    marks.paintOverPieces();
}

} // namespace kansosen::gui
