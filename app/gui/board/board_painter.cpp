#include "gui/board/board_painter.hpp"

#include "gui/board/board_scene.hpp"
#include "gui/board/piece_painter.hpp"

#include <algorithm>

namespace kansosen::gui {
namespace {

// In logical pixels. Smaller labels, as on a thumbnail, would only be specks.
constexpr qreal smallestLabel = 4.5;

void paintSlab(const BoardCanvas& canvas, const View& view) {
    const QColor color = canvas.color(KS_COLOR_BOARD);
    const QRectF bounds = canvas.map(boundsOf(view)).toRect();
    const qreal radius = 0.032 * std::max(bounds.width(), bounds.height());
    QPainterPath slab;
    slab.addRoundedRect(bounds, radius, radius);
    QLinearGradient shade(bounds.topLeft(), bounds.bottomLeft());
    shade.setStops({{0, blend(color, Qt::white, 0.035)}, {1, blend(color, Qt::black, 0.07)}});
    canvas.painter().fillPath(slab, shade);

    const qreal width = canvas.pixelRatio();
    const qreal inset = width / 2;
    QPainterPath rim;
    rim.addRoundedRect(bounds.adjusted(inset, inset, -inset, -inset), radius - inset,
                       radius - inset);
    QLinearGradient light(bounds.topLeft(), bounds.bottomLeft());
    light.setStops({{0, withAlpha(Qt::white, 0.16 * color.alphaF())},
                    {1, withAlpha(Qt::black, 0.14 * color.alphaF())}});
    canvas.painter().strokePath(rim, QPen(light, width));
}

void paintCell(const BoardCanvas& canvas, const View& view, const Cell& cell) {
    const QColor color = canvas.color(cell.color);
    const QPainterPath path = canvas.outline(cell);
    const QRectF bounds = path.boundingRect();
    const qreal side = shorterSide(bounds);
    if (cell.color == KS_COLOR_NONE && cell.text.empty()) {
        return;
    }
    if (cell.shape == KS_CELL_CIRCLE || holdsHeap(cell)) {
        // A hollow: shaded under its upper edge, with a lit lower lip.
        canvas.painter().fillPath(path.translated(0, std::max(1.0, 0.02 * side)),
                                  withAlpha(Qt::white, 0.16 * color.alphaF()));
        QLinearGradient hollow(bounds.topLeft(), bounds.topLeft() + QPointF(0, 0.6 * side));
        hollow.setStops({{0, blend(color, Qt::black, 0.2)}, {1, color}});
        canvas.painter().fillPath(path, hollow);
    } else {
        // One light falls on the whole board.
        const qreal depth = std::clamp(center_of(cell.bounds).y / view.height, 0.0F, 1.0F);
        canvas.painter().fillPath(path, blend(color, Qt::black, 0.045 * depth));
    }
    if (!cell.text.empty() && !holdsHeap(cell)) {
        const bool shared = cell.piece.has_value();
        const qreal room = cell.shape == KS_CELL_RECTANGLE ? 0.88 : (shared ? 0.5 : 0.76);
        canvas.drawText(QString::fromStdString(cell.text),
                        bounds.center() + QPointF(0, shared ? 0.32 * side : 0),
                        (shared ? 0.17 : 0.27) * side, room * bounds.width(),
                        withAlpha(canvas.color(KS_COLOR_INK), shared ? 0.85 : 1));
    }
}

void paintLine(const BoardCanvas& canvas, const Line& line) {
    const qreal width = std::max(canvas.map(line.width), 1.0);
    if (distance_between(line.from, line.to) == 0) {
        canvas.painter().fillPath(circlePath(canvas.map(line.from), width / 2),
                                  canvas.color(line.color));
        return;
    }
    QPainterPath path(canvas.map(line.from));
    path.lineTo(canvas.map(line.to));
    canvas.stroke(path, canvas.color(line.color), width);
}

} // namespace

Rect boundsOf(const View& view) {
    return {0, 0, view.width, view.height};
}

void paintGround(const BoardCanvas& canvas, const View& view) {
    paintSlab(canvas, view);
    for (const Cell& cell : view.cells) {
        paintCell(canvas, view, cell);
    }
    for (const Line& line : view.lines) {
        if (!line.animated) {
            paintLine(canvas, line);
        }
    }
    for (const Label& label : view.labels) {
        if (canvas.map(label.height) >= smallestLabel * canvas.pixelRatio()) {
            canvas.drawText(QString::fromStdString(label.text.english()), canvas.map(label.center),
                            canvas.map(label.height), canvas.map(view.width),
                            canvas.color(label.color), QFont::Medium);
        }
    }
}

void paintPieces(const BoardCanvas& canvas, const View& view,
                 const std::set<std::size_t>& omitted) {
    PieceStamper stamper(canvas);
    for (std::size_t index = 0; index < view.cells.size(); ++index) {
        if (!omitted.contains(index)) {
            stamper.paintPieceOf(view.cells[index]);
        }
    }
}

void paintLinesOverPieces(const BoardCanvas& canvas, const View& view,
                          const std::set<std::size_t>& omitted) {
    for (std::size_t index = 0; index < view.lines.size(); ++index) {
        if (view.lines[index].animated && !omitted.contains(index)) {
            paintLine(canvas, view.lines[index]);
        }
    }
}

void paintView(QPainter& painter, QSizeF size, const Game& game, const View& view, bool dark) {
    const BoardCanvas canvas(painter, size, boundsOf(view), game, dark);
    paintGround(canvas, view);
    paintPieces(canvas, view);
    paintLinesOverPieces(canvas, view);
}

QImage renderView(const Game& game, const View& view, QSize size, bool dark, qreal pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintView(painter, size, game, view, dark);
    }
    return image;
}

} // namespace kansosen::gui
