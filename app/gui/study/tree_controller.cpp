#include "gui/study/tree_controller.hpp"

#include "core/review/move_figures.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

TreeController::TreeController(QObject* parent)
    : QObject(parent), m_rows({"depth", "opensBranch", "variation", "moves"}, this) {}

void TreeController::setReview(ReviewController* review) {
    m_review = review;
    connect(review, &ReviewController::changed, this, &TreeController::refresh);
    refresh();
}

void TreeController::setColumns(int columns) {
    m_columns = std::max(columns, 1);
    if (m_review != nullptr) {
        refresh();
    }
}

// The review's card is about the move that comes next in the game, but about the last one made in a
// variation.
void TreeController::goToMove(int variation, int ply) {
    m_review->inspect([&] {
        if (variation < 0) {
            m_review->goToGame(ply - 1);
        } else {
            m_review->goToLine(line_of(m_review->review()->variations(), variation),
                               static_cast<std::size_t>(ply));
        }
    });
}

// As the ply after it.
std::size_t TreeController::currentMove() const {
    const std::size_t shown = m_review->studiedLine().length();
    return shown > m_review->gamePly() ? shown : shown + 1;
}

void TreeController::goToAlternative(int step) {
    m_review->inspect([&] {
        const Variations& variations = m_review->review()->variations();
        const std::size_t ply = currentMove();
        const LineOfPlay followed = m_review->followedLine();
        const std::vector<const LineOfPlay*> lines =
            continuations(variations, followed.up_to(ply - 1));
        const auto current = std::ranges::find_if(
            lines, [&](const LineOfPlay* line) { return common_length(*line, followed) >= ply; });
        const std::ptrdiff_t wanted = current - lines.begin() + step;
        if (wanted >= 0 && wanted < std::ssize(lines)) {
            const LineOfPlay& line = *lines[static_cast<std::size_t>(wanted)];
            m_review->goToLine(line, &line == &variations.game() ? ply - 1 : ply);
        }
    });
}

void TreeController::refresh() {
    m_review->inspect([this] {
        m_currentRow = m_variation = -1;
        QList<RowModel::Row> rows;
        for (const TreeRun& run : tree_runs(m_review->review()->variations())) {
            addRows(run, rows);
        }
        m_rows.setRows(rows);
        emit changed();
    });
}

void TreeController::addRows(const TreeRun& run, QList<RowModel::Row>& rows) {
    const LineOfPlay& line = line_of(m_review->review()->variations(), run.variation);
    const int variation = run.variation ? static_cast<int>(*run.variation) : -1;
    const std::size_t current = currentMove();
    const bool isInGame = current > m_review->studiedLine().length();
    const bool isFollowed =
        isInGame ? !run.variation : common_length(line, m_review->followedLine()) >= current;
    const auto columns = static_cast<std::size_t>(m_columns);
    for (std::size_t first = run.first_ply; first < run.end_ply; first += columns) {
        QVariantList moves;
        for (std::size_t ply = first; ply < std::min(first + columns, run.end_ply); ++ply) {
            QVariantMap move = describeMove(line, ply);
            move["isCurrent"] = isFollowed && ply + 1 == current;
            if (move["isCurrent"].toBool()) {
                m_currentRow = static_cast<int>(rows.size());
                m_variation = variation;
            }
            moves << move;
        }
        rows.append({static_cast<int>(run.depth), run.opens_branch && first == run.first_ply,
                     variation, moves});
    }
}

QVariantMap TreeController::describeMove(const LineOfPlay& line, std::size_t ply) const {
    const AnalysedGame& known = *m_review->review();
    const bool isAnalysed = m_review->isAnalysed();
    const std::optional<Verdict> verdict = isAnalysed ? known.verdict(line, ply) : std::nullopt;
    const MoveFigures figures = isAnalysed ? move_figures(known, line, ply) : MoveFigures();
    const bool isNumbered = !line.moves()[ply].is_forced_pass();
    return {{"ply", static_cast<int>(ply) + 1},
            {"number", isNumbered ? static_cast<int>(line.number_at(ply)) : 0},
            {"seat", line.moves()[ply].seat},
            {"name", qt(line.name_at(ply))},
            {"figure", qt(figures.value)},
            {"grade", static_cast<int>(verdict.value_or(Verdict()).grade)},
            {"hasNote", known.variations().has_comment(line, ply)}};
}

} // namespace kansosen::gui
