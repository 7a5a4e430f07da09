#include "gui/board/figure_painter.hpp"

#include "core/plugins/path_data.hpp"

#include <cmath>

namespace kansosen::gui {

QTransform facingOf(const Piece& piece, QPointF center) {
    return QTransform::fromTranslate(center.x(), center.y())
        .rotate(piece.facing.value_or(0))
        .translate(-center.x(), -center.y());
}

QPainterPath figurePath(const Figure& figure, const QRectF& square) {
    const auto place = [&](Point point) {
        return square.topLeft() + QPointF(point.x, point.y) * square.width() / figure_side;
    };
    QPainterPath path;
    for (const PathStep& step : parse_path(figure.path)) {
        switch (step.kind) {
        case PathStep::Kind::move:
            path.moveTo(place(step.end));
            break;
        case PathStep::Kind::line:
            path.lineTo(place(step.end));
            break;
        case PathStep::Kind::curve:
            path.cubicTo(place(step.controls[0]), place(step.controls[1]), place(step.end));
            break;
        case PathStep::Kind::close:
            path.closeSubpath();
            path.moveTo(place(step.end));
            break;
        }
    }
    return path;
}

void paintFigures(const BoardCanvas& canvas, const Piece& piece, const QRectF& square) {
    const QColor usual = readableOn(canvas.pieceColor(piece));
    for (const Figure& figure : piece.figures) {
        const QPainterPath path = figurePath(figure, square);
        if (piece.shape != KS_PIECE_FIGURE || &figure != piece.figures.data()) {
            canvas.painter().fillPath(path, canvas.colorOr(figure.fill, usual));
        }
        if (figure.stroke_width > 0) {
            canvas.stroke(path, canvas.colorOr(figure.stroke, usual),
                          figure.stroke_width * square.width() / figure_side);
        }
    }
}

QPointF centroidOf(const QPainterPath& shape) {
    const QPolygonF corners = shape.toFillPolygon();
    QPointF sum;
    qreal area = 0;
    for (qsizetype index = 1; index < corners.size(); ++index) {
        const QPointF from = corners[index - 1];
        const QPointF to = corners[index];
        const qreal swept = from.x() * to.y() - to.x() * from.y();
        sum += swept * (from + to);
        area += swept;
    }
    const QRectF bounds = shape.boundingRect();
    return std::abs(area) > 1 && bounds.contains(sum / (3 * area)) ? sum / (3 * area)
                                                                   : bounds.center();
}

} // namespace kansosen::gui
