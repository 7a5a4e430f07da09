#include "gui/review/chances_graph.hpp"

#include "core/base/logging.hpp"

#include <QPainter>
#include <QPainterPath>

namespace kansosen::gui {
namespace {

constexpr qreal graphInset = 7; // Room for a marker.

QColor faded(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

} // namespace

ChancesGraph::ChancesGraph(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &ChancesGraph::lookChanged, this, [this] { update(); });
    connect(this, &ChancesGraph::wishChanged, this, &ChancesGraph::collect);
}

void ChancesGraph::setSource(ReviewController* source) {
    if (m_source) {
        m_source->disconnect(this);
    }
    m_source = source;
    if (m_source) {
        connect(m_source, &ReviewController::graded, this, &ChancesGraph::collect);
        connect(m_source, &ReviewController::changed, this, [this] {
            m_cursor = m_source->gamePly();
            update();
        });
    }
    collect();
    emit lookChanged();
}

int ChancesGraph::plyAt(qreal x) const {
    return qRound((x - graphInset) / std::max(width() - 2 * graphInset, 1.0) *
                  static_cast<qreal>(std::ssize(m_curve.samples) - 1));
}

void ChancesGraph::collect() {
    m_curve = {};
    m_hasPoints = false;
    try {
        if (const AnalysedGame* review = m_source ? m_source->review() : nullptr) {
            m_hasPoints = counts_points(*review);
            m_curve = m_hasPoints && m_wantsPoints ? marginCurve(*review) : chancesCurve(*review);
            m_cursor = m_source->gamePly();
        }
    } catch (const std::exception& failure) {
        // The controller meets the same fault, and tells of it.
        write_log(KS_LOG_WARNING, failure.what());
    }
    update();
    emit collected();
}

QPointF ChancesGraph::pointAt(std::size_t ply, double level) const {
    const auto plies = static_cast<qreal>(std::max<std::size_t>(m_curve.samples.size(), 2) - 1);
    return {graphInset + (width() - 2 * graphInset) * static_cast<qreal>(ply) / plies,
            graphInset + (height() - 2 * graphInset) * (1 - level)};
}

void ChancesGraph::paint(QPainter* painter) {
    if (m_isDetailed) {
        QFont font;
        font.setPixelSize(m_typeSize);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter->setFont(font);
        paintSolved(*painter);
        paintScale(*painter);
    }
    painter->setPen(QPen(faded(m_ink, 0.25F), 1));
    painter->drawLine(QPointF(graphInset, height() / 2),
                      QPointF(width() - graphInset, height() / 2));
    paintCurve(*painter);
    const qreal cursor = pointAt(m_cursor, 0).x();
    painter->setPen(QPen(m_accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(QPointF(cursor, 1), QPointF(cursor, height() - 1));
    paintMistakes(*painter);
}

// The band is faint where only the winner is proved.
void ChancesGraph::paintSolved(QPainter& painter) const {
    const auto bandFrom = [this](std::size_t ply) {
        return QRectF(pointAt(ply, 1), pointAt(m_curve.samples.size() - 1, 0));
    };
    if (m_curve.solved.winner_from) {
        painter.fillRect(bandFrom(*m_curve.solved.winner_from), faded(m_accent, 0.07F));
    }
    if (!m_curve.solved.exact_from) {
        return;
    }
    const QRectF band = bandFrom(*m_curve.solved.exact_from);
    painter.fillRect(band, faded(m_accent, 0.1F));
    painter.setPen(QPen(faded(m_accent, 0.7F), 1, Qt::DashLine));
    painter.drawLine(band.topLeft(), band.bottomLeft());
    // In the corner that the line does not end in.
    const bool endsHigh = m_curve.samples.back().level.value_or(0) > 0.5;
    const QRectF room = band.adjusted(2, 0, -4, 0);
    if (const QString word = tr("Solved");
        painter.fontMetrics().horizontalAdvance(word) <= room.width()) {
        painter.setPen(m_accent);
        painter.drawText(room, word,
                         QTextOption(Qt::AlignRight | (endsHigh ? Qt::AlignBottom : Qt::AlignTop)));
    }
}

// A low graph has room for only the ends of the scale.
void ChancesGraph::paintScale(QPainter& painter) const {
    const std::size_t last = m_curve.scale.size() - 1;
    const std::size_t stride = height() >= 10 * m_typeSize ? 1 : last;
    const qreal ascent = painter.fontMetrics().capHeight() + 3;
    for (std::size_t step = 0; step <= last; step += stride) {
        const QPointF start = pointAt(0, 1 - static_cast<qreal>(step) / static_cast<qreal>(last));
        painter.setPen(QPen(faded(m_ink, 0.1F), 1));
        painter.drawLine(start, QPointF(width() - graphInset, start.y()));
        painter.setPen(faded(m_ink, 0.7F));
        painter.drawText(start + QPointF(4, step == 0 ? ascent : -3), m_curve.scale.at(step));
    }
}

void ChancesGraph::paintCurve(QPainter& painter) const {
    QPainterPath area;
    std::array<QPainterPath, 2> lines; // Estimated and proved.
    for (std::size_t ply = 1; ply < m_curve.samples.size(); ++ply) {
        const GraphCurve::Sample& before = m_curve.samples[ply - 1];
        const GraphCurve::Sample& after = m_curve.samples[ply];
        if (before.level && after.level) {
            const QPointF from = pointAt(ply - 1, *before.level);
            const QPointF to = pointAt(ply, *after.level);
            area.addPolygon(QPolygonF({pointAt(ply - 1, 0.5), from, to, pointAt(ply, 0.5)}));
            area.closeSubpath();
            QPainterPath& line = lines.at(before.isProved && after.isProved ? 1 : 0);
            if (line.currentPosition() != from) {
                line.moveTo(from);
            }
            line.lineTo(to);
        }
    }
    painter.fillPath(area, faded(m_ink, 0.1F));
    painter.strokePath(lines[0],
                       QPen(faded(m_ink, 0.8F), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(lines[1], QPen(m_ink, 3.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void ChancesGraph::paintMistakes(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    for (std::size_t ply = 0; ply + 1 < m_curve.samples.size(); ++ply) {
        const GraphCurve::Sample& sample = m_curve.samples[ply];
        if (const std::optional<double>& after = m_curve.samples[ply + 1].level;
            sample.mistake != 0 && after) {
            const QPointF centre = pointAt(ply + 1, *after);
            const qreal size = sample.isBlunder ? 6.5 : 4.5;
            const qreal tip = -sample.mistake * size;
            painter.setBrush(sample.mistake < 0 ? m_bad : m_ink.darker(140));
            painter.drawPolygon(
                QPolygonF({centre + QPointF(0, tip), centre + QPointF(-size, -0.7 * tip),
                           centre + QPointF(size, -0.7 * tip)}));
        }
    }
}

} // namespace kansosen::gui
