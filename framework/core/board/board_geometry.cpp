#include "core/board/board_geometry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace kansosen {
namespace {

constexpr float far_away = std::numeric_limits<float>::infinity();

Rect united(const Rect& a, const Rect& b) {
    const float left = std::min(a.x, b.x);
    const float top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left,
            std::max(a.y + a.height, b.y + b.height) - top};
}

// Zero inside the rectangle, once that is shrunk by `inset` on every side.
float distance_outside(const Rect& rect, Point point, float inset = 0) {
    const Point middle = center_of(rect);
    return std::hypot(std::max(std::abs(point.x - middle.x) - (rect.width / 2 - inset), 0.0F),
                      std::max(std::abs(point.y - middle.y) - (rect.height / 2 - inset), 0.0F));
}

// Counts the edges that a ray to the right crosses.
bool polygon_contains(const std::vector<Point>& corners, Point point) {
    bool inside = false;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point a = corners[index];
        const Point b = corners[(index + 1) % corners.size()];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace

std::vector<TargetArea> target_areas(const View& view) {
    std::vector<TargetArea> areas;
    std::map<Target, std::size_t> places;
    for (std::size_t index = 0; index < view.cells.size(); ++index) {
        const Cell& cell = view.cells[index];
        if (cell.target == KS_NO_TARGET) {
            continue;
        }
        const auto [place, is_new] = places.try_emplace(cell.target, areas.size());
        if (is_new) {
            areas.push_back({.target = cell.target, .anchor = index, .bounds = cell.bounds});
        }
        TargetArea& area = areas[place->second];
        area.cells.push_back(index);
        area.bounds = united(area.bounds, cell.bounds);
        if (cell.anchor && !view.cells[area.anchor].anchor) {
            area.anchor = index;
        }
    }
    return areas;
}

const TargetArea* find_area(const std::vector<TargetArea>& areas, Target target) {
    const auto found = std::ranges::find(areas, target, &TargetArea::target);
    return found != areas.end() ? &*found : nullptr;
}

std::size_t played_cell(const View& view, const TargetArea& area) {
    const Point anchor = center_of(view.cells[area.anchor].bounds);
    std::size_t nearest = area.anchor;
    float least = far_away;
    for (const std::size_t index : area.cells) {
        const float distance = distance_between(center_of(view.cells[index].bounds), anchor);
        if (view.cells[index].piece && distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

float distance_between(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

bool cell_contains(const Cell& cell, Point point) {
    const Rect& bounds = cell.bounds;
    const Point unit{(point.x - bounds.x) / bounds.width, (point.y - bounds.y) / bounds.height};
    if (cell.shape == KS_CELL_CIRCLE) {
        return distance_between(unit, {0.5F, 0.5F}) <= 0.5F;
    }
    if (cell.shape == KS_CELL_POLYGON) {
        return polygon_contains(cell.points, unit);
    }
    const float radius = std::min({cell.corner_radius, bounds.width / 2, bounds.height / 2});
    return distance_outside(bounds, point, radius) <= radius;
}

Target target_at(const View& view, Point point, float reach) {
    Target nearest = KS_NO_TARGET;
    std::pair least{far_away, far_away};
    for (std::size_t index = view.cells.size(); index-- > 0;) {
        const Cell& cell = view.cells[index];
        if (cell.target == KS_NO_TARGET) {
            continue;
        }
        if (cell_contains(cell, point)) {
            return cell.target;
        }
        // The bounds of hexagons overlap, so their centres break ties.
        const std::pair distance{distance_outside(cell.bounds, point),
                                 distance_between(center_of(cell.bounds), point)};
        if (distance.first < reach && distance < least) {
            least = distance;
            nearest = cell.target;
        }
    }
    return nearest;
}

Target neighbour_target(const std::vector<TargetArea>& areas, Target from, Point direction) {
    const TargetArea* start = find_area(areas, from);
    if (start == nullptr) {
        return from;
    }
    // Anything less far ahead than this is beside the start, give or take rounding.
    const float least_step = 0.05F * std::min(start->bounds.width, start->bounds.height);
    const Point origin = center_of(start->bounds);
    Target best = from;
    float least = far_away;
    for (const TargetArea& area : areas) {
        const Point middle = center_of(area.bounds);
        const Point offset{middle.x - origin.x, middle.y - origin.y};
        const float ahead = offset.x * direction.x + offset.y * direction.y;
        const float aside = offset.x * direction.y - offset.y * direction.x;
        // Favouring one hand a little makes opposite keys undo each other among hexagons.
        const float cost = ahead + 1.5F * std::abs(aside) + 0.01F * aside;
        if (ahead > least_step && std::abs(aside) <= 4 * ahead && cost < least) {
            least = cost;
            best = area.target;
        }
    }
    return best;
}

} // namespace kansosen
