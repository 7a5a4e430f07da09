#pragma once

#include "core/stats/opening_results.hpp"
#include "gui/common/row_model.hpp"

namespace kansosen::gui {

// title, wins, draws, losses, note. Any thread.
QList<RowModel::Row> openingRows(const Game& game, const std::vector<OpeningResults>& results);

} // namespace kansosen::gui
