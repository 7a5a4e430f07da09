// Where a view's targets are. Everything is in the view's own coordinates.
#pragma once

#include <kansosen/sdk/view.hpp>

namespace kansosen {

// The cells that share a target.
struct TargetArea {
    Target target = KS_NO_TARGET;
    std::vector<std::size_t> cells{};
    std::size_t anchor = 0; // The cell that shows the markers.
    Rect bounds{};          // Around all the cells.
};

// In the order of their first cells.
std::vector<TargetArea> target_areas(const View& view);

// nullptr if no cell has the target.
const TargetArea* find_area(const std::vector<TargetArea>& areas, Target target);

// The cell that a move to the area most likely filled: the occupied one nearest the anchor, such
// as the top of a column. The anchor if all are empty.
std::size_t played_cell(const View& view, const TargetArea& area);

float distance_between(Point a, Point b);

bool cell_contains(const Cell& cell, Point point);

// The target of the topmost cell under the point that has one. Between cells, that of the nearest
// cell whose bounds are within `reach`, so that a tap on a gap is not lost.
Target target_at(const View& view, Point point, float reach = 0);

// Where an arrow key leads from `from`, or `from` itself at the edge. `direction` has length 1.
Target neighbour_target(const std::vector<TargetArea>& areas, Target from, Point direction);

} // namespace kansosen
