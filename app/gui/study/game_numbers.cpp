#include "gui/study/game_numbers.hpp"

#include "core/base/logging.hpp"
#include "core/review/move_figures.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

GameNumbers::GameNumbers(QObject* parent)
    : QObject(parent),
      m_sides({"seat", "name", "accuracy", "mistakes", "lost", "lostInEndgame"}, this),
      m_moves({"ply", "number", "seat", "move", "grade", "value", "loss", "isExact"}, this) {}

void GameNumbers::setSource(ReviewController* source) {
    if (m_source != nullptr) {
        m_source->disconnect(this);
    }
    m_source = source;
    if (m_source != nullptr) {
        connect(m_source, &ReviewController::graded, this, &GameNumbers::collect);
        connect(m_source, &ReviewController::changed, this, &GameNumbers::followBoard);
        collect();
        followBoard();
    }
    emit sourceChanged();
}

void GameNumbers::collect() try {
    const AnalysedGame* review = m_source->review();
    if (review == nullptr) {
        return;
    }
    QList<RowModel::Row> moves;
    for (std::size_t ply = 0; ply < review->line().length(); ++ply) {
        moves.append(moveRow(*review, ply));
    }
    m_moves.setRows(moves);
    m_sides.setRows({sideRow(*review, 0), sideRow(*review, 1)});
    m_countsPoints = counts_points(*review);
    m_solved = qt(describe_solved(*review));
    emit changed();
} catch (const std::exception& failure) {
    // The controller meets the same fault, and tells of it.
    write_log(KS_LOG_WARNING, failure.what());
}

void GameNumbers::followBoard() {
    const int ply = m_source->review() != nullptr ? static_cast<int>(m_source->gamePly()) : 0;
    if (std::exchange(m_ply, ply) != ply) {
        emit plyChanged();
    }
}

RowModel::Row GameNumbers::sideRow(const AnalysedGame& review, Seat seat) const {
    const Game& game = review.line().game();
    const QString name = seat == review.match().own_seat() ? tr("You") : qt(game.seat_name(seat));
    const QString unknown = "–";
    if (!m_source->isComplete() || review.line().length() == 0) {
        return {seat, name, unknown, unknown, unknown, unknown};
    }
    const std::optional<PointsLost> lost = points_lost(review, seat);
    return {seat,
            name,
            tr("%1%").arg(qRound(performance_of(review, seat).accuracy)),
            QString::number(review.mistakes(seat).size()),
            lost ? qt(amount_label(game, lost->in_all)) : unknown,
            lost ? qt(amount_label(game, lost->in_endgame)) : unknown};
}

RowModel::Row GameNumbers::moveRow(const AnalysedGame& review, std::size_t ply) {
    const LineOfPlay& line = review.line();
    const PlayedMove& played = line.moves()[ply];
    const MoveFigures figures = move_figures(review, line, ply);
    return {static_cast<int>(ply),
            played.is_forced_pass() ? 0 : static_cast<int>(line.number_at(ply)),
            played.seat,
            played.is_pass ? tr("pass") : qt(line.name_at(ply)),
            static_cast<int>(review.verdict(ply).value_or(Verdict()).grade),
            qt(figures.value),
            qt(figures.loss),
            figures.is_exact};
}

} // namespace kansosen::gui
