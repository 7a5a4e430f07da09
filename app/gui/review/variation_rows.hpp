#pragma once

#include "core/record/variations.hpp"
#include "gui/common/row_model.hpp"

namespace kansosen::gui {

// Each variation's moves in words, and whether it is the one that is `shown`, if any is.
QList<RowModel::Row> variationRows(const Variations& variations, const LineOfPlay* shown);

} // namespace kansosen::gui
