#include "gui/study/lines_controller.hpp"

#include "core/analysis/refinement.hpp"
#include "core/analysis/value_wording.hpp"
#include "core/review/move_figures.hpp"
#include "gui/common/qt_text.hpp"

#include <QLocale>

namespace kansosen::gui {
namespace {

constexpr std::size_t mostLines = 6;
constexpr std::size_t mostMovesInALine = 60;

// After the first move, "column d" is just "d", so that more of the line is in sight.
QStringList namesAlong(Position position, const std::vector<Move>& moves) {
    QStringList names;
    for (const Move move : std::span(moves).first(std::min(moves.size(), mostMovesInALine))) {
        const QString name = qt(position.move_name(move, language()));
        const QString text = qt(position.move_text(move));
        names << (!names.isEmpty() && name.contains(text) ? text : name);
        position.play(move);
    }
    return names;
}

} // namespace

LinesController::LinesController(QObject* parent)
    : QObject(parent), m_lines({"value", "isProved", "moves", "shownMove"}, this) {}

void LinesController::setReview(ReviewController* review) {
    m_review = review;
    connect(review, &ReviewController::changed, this, &LinesController::refresh);
    connect(review, &ReviewController::studied, this, &LinesController::refresh);
    refresh();
}

void LinesController::show(int line, int move) {
    if (line < 0 || move < 0 || line >= std::ssize(m_values)) {
        return;
    }
    const MoveValue value = m_values[static_cast<std::size_t>(line)];
    m_review->inspect([&] {
        const std::string name =
            m_review->studiedLine().current().move_name(value.move, language());
        const QString claim = tr("Best play after %1 (%2)")
                                  .arg(qt(name), qt(value_figure(*m_review->review(), value)));
        m_review->demonstrate({{.line = value.line}, claim.toStdString()},
                              std::min(static_cast<std::size_t>(move) + 1, value.line.size()));
    });
}

void LinesController::refresh() {
    m_review->inspect([this] {
        const DeepAnalysis& study = m_review->study();
        const LineOfPlay studied = m_review->studiedLine();
        m_values = m_review->studiedValues();
        const auto solved = std::ranges::count_if(m_values, &is_wholly_proved);
        m_shareSolved =
            static_cast<double>(solved) / std::max(1.0, static_cast<double>(m_values.size()));
        m_isSolved = studied.current().is_over() || m_shareSolved == 1;
        m_isRefining = study.mode() == StudyMode::refining;
        m_isSolving = study.mode() == StudyMode::solving;
        m_canSolve = study.can_solve();
        m_status = describeSearch();
        m_conclusion = describeConclusion(studied);
        listLines(studied);
        emit changed();
    });
}

void LinesController::listLines(const LineOfPlay& studied) {
    QList<RowModel::Row> rows;
    for (const MoveValue& value : std::span(m_values).first(std::min(m_values.size(), mostLines))) {
        rows.append({qt(value_figure(*m_review->review(), value)), is_wholly_proved(value),
                     namesAlong(studied.current(), value.line),
                     shownMoveOf(value, studied.length())});
    }
    m_lines.setRows(rows);
}

int LinesController::shownMoveOf(const MoveValue& value, std::size_t firstPly) const {
    const std::vector<PlayedMove>& followed = m_review->followedLine().moves();
    const auto shown = static_cast<std::size_t>(m_review->display()->ply()) - firstPly;
    const bool isOnBoard =
        shown > 0 && shown <= value.line.size() &&
        std::ranges::equal(std::span(followed).subspan(firstPly, shown),
                           std::span(value.line).first(shown), {}, &PlayedMove::move);
    return isOnBoard ? static_cast<int>(shown) - 1 : -1;
}

QString LinesController::describeSearch() const {
    if (m_values.empty()) {
        return {};
    }
    if (m_isSolved) {
        return tr("Every move is solved");
    }
    const StudyProgress& progress = m_review->study().progress();
    const std::uint32_t depth = progress.depth != 0 ? progress.depth : open_depth(m_values);
    QStringList parts;
    if (m_isSolving) {
        parts << tr("%1 of %2 solved")
                     .arg(std::ranges::count_if(m_values, &is_wholly_proved))
                     .arg(m_values.size());
    }
    if (progress.certainty != 0) {
        parts << tr("Depth %1 at %2%").arg(depth).arg(progress.certainty);
    } else {
        parts << (depth != 0 ? tr("Depth %1").arg(depth) : tr("Estimates"));
    }
    if (m_review->study().is_thinking() && progress.nodes_per_second > 0) {
        const double millions = progress.nodes_per_second / 1e6;
        parts << tr("%1M positions/s").arg(QLocale().toString(millions, 'f', millions < 1 ? 2 : 1));
    }
    return parts.join(" · ");
}

QString LinesController::describeConclusion(const LineOfPlay& studied) const {
    const DeepAnalysis& study = m_review->study();
    if (!study.error().empty()) {
        return tr("The analysis has stopped, and keeps what it found. %1.").arg(qt(study.error()));
    }
    if (m_values.empty() || !(m_isSolved || study.progress().solution)) {
        return {};
    }
    return qt(describe_advice(studied.game(), studied.current(), m_values.front(), nobody));
}

} // namespace kansosen::gui
