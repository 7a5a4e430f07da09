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
                  static_cast<qreal>(std::ssize(m_samples) - 1));
}

void ChancesGraph::collect() try {
    update();
    m_samples.clear();
    const AnalysedGame* review = m_source ? m_source->review() : nullptr;
    if (review == nullptr) {
        return;
    }
    const Seat near = std::max(review->match().own_seat(), 0);
    for (std::size_t ply = 0; ply <= review->line().length(); ++ply) {
        Sample& sample = m_samples.emplace_back(Sample{review->chances(ply)});
        if (sample.chances && near == 1) {
            sample.chances->for_seat_0 = 1 - sample.chances->for_seat_0;
        }
    }
    for (const std::size_t ply : review->mistakes(nobody)) {
        m_samples[ply].mistake = review->line().moves()[ply].seat == near ? -1 : 1;
        m_samples[ply].isBlunder = review->verdict(ply).value().grade == Grade::blunder;
    }
    m_cursor = m_source->gamePly();
} catch (const std::exception& failure) {
    write_log(KS_LOG_WARNING,
              failure.what()); // The controller meets the same fault, and tells of it.
}

QPointF ChancesGraph::pointAt(std::size_t ply, double chances) const {
    const auto plies = static_cast<qreal>(std::max<std::size_t>(m_samples.size(), 2) - 1);
    return {graphInset + (width() - 2 * graphInset) * static_cast<qreal>(ply) / plies,
            graphInset + (height() - 2 * graphInset) * (1 - chances)};
}

void ChancesGraph::paint(QPainter* painter) {
    painter->setPen(QPen(faded(m_ink, 0.25F), 1));
    painter->drawLine(QPointF(graphInset, height() / 2),
                      QPointF(width() - graphInset, height() / 2));
    paintCurve(*painter);
    const qreal cursor = pointAt(m_cursor, 0).x();
    painter->setPen(QPen(m_accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(QPointF(cursor, 1), QPointF(cursor, height() - 1));
    paintMistakes(*painter);
}

void ChancesGraph::paintCurve(QPainter& painter) const {
    QPainterPath area;
    std::array<QPainterPath, 2> lines; // Estimated and proved.
    for (std::size_t ply = 1; ply < m_samples.size(); ++ply) {
        const std::optional<Chances>& before = m_samples[ply - 1].chances;
        const std::optional<Chances>& after = m_samples[ply].chances;
        if (before && after) {
            const QPointF from = pointAt(ply - 1, before->for_seat_0);
            const QPointF to = pointAt(ply, after->for_seat_0);
            area.addPolygon(QPolygonF({pointAt(ply - 1, 0.5), from, to, pointAt(ply, 0.5)}));
            area.closeSubpath();
            QPainterPath& line = lines.at(before->is_proved && after->is_proved ? 1 : 0);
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
    for (std::size_t ply = 0; ply + 1 < m_samples.size(); ++ply) {
        const Sample& sample = m_samples[ply];
        if (const std::optional<Chances>& after = m_samples[ply + 1].chances;
            sample.mistake != 0 && after) {
            const QPointF centre = pointAt(ply + 1, after->for_seat_0);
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
