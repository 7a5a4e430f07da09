#include "core/board/piece_changes.hpp"

#include "core/board/board_geometry.hpp"
#include "core/board/hand_changes.hpp"
#include "core/board/tap_roles.hpp"

#include <algorithm>

namespace kansosen {
namespace {

bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

std::uint32_t counters_in(const Cell& cell) {
    return cell.piece && cell.piece->shape == KS_PIECE_HEAP ? cell.piece->count : 0;
}

class ViewComparison {
public:
    ViewComparison(const View& before, const View& after, const std::vector<Tap>& taps,
                   bool backwards)
        : m_before(before), m_after(after), m_areas(target_areas(after)), m_route(route_of(taps)),
          m_first(taps.empty() ? KS_NO_TARGET : taps.front().target), m_backwards(backwards) {
        if (backwards) {
            std::reverse(m_route.begin(), m_route.end());
        }
    }

    [[nodiscard]] std::vector<PieceChange> changes() const {
        const std::optional<Slide> slide = find_slide();
        std::vector<PieceChange> result;
        for (std::size_t cell = 0; cell < m_after.cells.size(); ++cell) {
            if (slide && is_hand_of(*slide, cell)) {
                continue;
            }
            const std::optional<Piece> none;
            const auto& was = slide && slide->from == cell ? none : m_before.cells[cell].piece;
            const auto& now = slide && slide->to == cell ? none : m_after.cells[cell].piece;
            if (std::optional<PieceChange> change = change_in_place(cell, was, now)) {
                result.push_back(std::move(*change));
            }
        }
        stagger(result);
        add_carries(result);
        link_hands(m_before, m_after, result);
        if (slide) {
            result.push_back({ChangeKind::slide, slide->to, path_of(*slide), 0, slide->from});
        }
        return result;
    }

private:
    struct Slide {
        std::size_t from;
        std::size_t to;
    };

    // The slide itself shows that a hand gives or takes a piece.
    [[nodiscard]] bool is_hand_of(const Slide& slide, std::size_t cell) const {
        return (cell == slide.from && held_in(m_before.cells[cell]) > 0) ||
               (cell == slide.to && held_in(m_after.cells[cell]) > 0);
    }

    [[nodiscard]] Point center(std::size_t cell) const {
        return center_of(m_after.cells[cell].bounds);
    }

    // The first of the target's cells that changed, and that has a single piece in `view`.
    [[nodiscard]] std::optional<std::size_t> changed_cell(Target target, const View& view) const {
        if (const TargetArea* area = find_area(m_areas, target)) {
            for (const std::size_t cell : area->cells) {
                const std::optional<Piece>& piece = view.cells[cell].piece;
                if (piece && piece->shape != KS_PIECE_HEAP &&
                    !same_piece(m_before.cells[cell].piece, m_after.cells[cell].piece)) {
                    return cell;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Slide> find_slide() const {
        if (m_route.size() < 2) {
            return std::nullopt;
        }
        const TargetArea* start = find_area(m_areas, m_route.front());
        if (m_route.size() > 2 && m_route.front() == m_route.back() && start != nullptr &&
            m_before.cells[start->anchor].piece && m_after.cells[start->anchor].piece) {
            return Slide{start->anchor, start->anchor}; // It jumps round in a ring.
        }
        const auto from = changed_cell(m_route.front(), m_before);
        const auto to = changed_cell(m_route.back(), m_after);
        if (!from || !to || *from == *to) {
            return std::nullopt;
        }
        return Slide{*from, *to};
    }

    [[nodiscard]] std::vector<Point> path_of(const Slide& slide) const {
        std::vector<Point> path{center(slide.from)};
        for (std::size_t tap = 1; tap + 1 < m_route.size(); ++tap) {
            if (const TargetArea* area = find_area(m_areas, m_route[tap])) {
                path.push_back(center(area->anchor));
            }
        }
        path.push_back(center(slide.to));
        return path;
    }

    [[nodiscard]] std::optional<PieceChange>
    change_in_place(std::size_t cell, const std::optional<Piece>& was,
                    const std::optional<Piece>& now) const {
        const Point here = center(cell);
        const auto way_in = [&](Point entry) {
            return same_point(entry, {}) ? std::vector{here}
                                         : std::vector{{here.x + entry.x, here.y + entry.y}, here};
        };
        if (was && now) {
            if (same_piece(was, now)) {
                return std::nullopt;
            }
            // A piece that faces a way promotes by turning over.
            const bool turns = was->owner != now->owner || (now->facing && now->count == 0);
            const bool recount = now->shape == KS_PIECE_HEAP || !turns;
            return PieceChange{recount ? ChangeKind::recount : ChangeKind::flip, cell, {here}};
        }
        if (now) {
            // A captured piece that a take-back restores does not enter again.
            return PieceChange{ChangeKind::appear, cell,
                               way_in(m_backwards ? Point{} : now->entry)};
        }
        if (was) {
            std::vector<Point> path = way_in(m_backwards ? was->entry : Point{});
            std::reverse(path.begin(), path.end());
            return PieceChange{ChangeKind::leave, cell, path};
        }
        return std::nullopt;
    }

    // Changes spread outward from the move's first tap, and return inward for a take-back.
    void stagger(std::vector<PieceChange>& changes) const {
        const TargetArea* area = first_tapped();
        if (area == nullptr) {
            return;
        }
        const auto played = changed_cell(area->target, m_backwards ? m_before : m_after);
        const Point origin = center(played.value_or(area->anchor));
        float furthest = 0;
        for (PieceChange& change : changes) {
            change.delay = distance_between(center(change.cell), origin);
            furthest = std::max(furthest, change.delay);
        }
        if (furthest > 0) {
            for (PieceChange& change : changes) {
                change.delay = (m_backwards ? furthest - change.delay : change.delay) / furthest;
            }
        }
    }

    // Heaps that shrank give to those that grew, in the order of the cells from the first tap.
    [[nodiscard]] std::vector<PieceChange> find_carries() const {
        const TargetArea* area = first_tapped();
        const std::size_t first = area != nullptr ? area->anchor : 0;
        std::vector<std::size_t> given; // A cell for each counter.
        std::vector<std::size_t> taken;
        for (std::size_t step = 0; step < m_after.cells.size(); ++step) {
            const std::size_t cell = (first + step) % m_after.cells.size();
            const std::uint32_t was = counters_in(m_before.cells[cell]);
            const std::uint32_t now = counters_in(m_after.cells[cell]);
            given.insert(given.end(), was - std::min(was, now), cell);
            taken.insert(taken.end(), now - std::min(was, now), cell);
        }
        std::vector<PieceChange> carries;
        for (std::size_t index = 0; index < std::min(given.size(), taken.size()); ++index) {
            const std::size_t from = given[index];
            const std::size_t to = taken[index];
            if (carries.empty() || carries.back().source != from || carries.back().cell != to) {
                carries.push_back({ChangeKind::carry, to, {center(from), center(to)}, 0, from});
            }
            ++carries.back().count;
        }
        return carries;
    }

    // A heap shrinks at once as its counters set off, and grows when the last of them arrive.
    void add_carries(std::vector<PieceChange>& changes) const {
        std::vector<PieceChange> carries = find_carries();
        if (m_backwards) {
            std::reverse(carries.begin(), carries.end());
        }
        for (std::size_t index = 0; index < carries.size(); ++index) {
            PieceChange& carry = carries[index];
            carry.delay = static_cast<float>(index + 1) / static_cast<float>(carries.size());
            std::erase_if(changes, [&](const auto& change) { return change.cell == carry.source; });
            for (PieceChange& change : changes) {
                change.delay = change.cell == carry.cell ? carry.delay : change.delay;
            }
        }
        changes.insert(changes.end(), carries.begin(), carries.end());
    }

    [[nodiscard]] const TargetArea* first_tapped() const { return find_area(m_areas, m_first); }

    const View& m_before;
    const View& m_after;
    std::vector<TargetArea> m_areas;
    std::vector<Target> m_route; // In the order in which it is shown.
    Target m_first;              // Of the move as it was played.
    bool m_backwards;
};

} // namespace

bool same_piece(const std::optional<Piece>& a, const std::optional<Piece>& b) {
    if (!a || !b) {
        return !a && !b;
    }
    return a->owner == b->owner && a->shape == b->shape && a->count == b->count &&
           a->label == b->label && std::ranges::equal(a->points, b->points, same_point) &&
           a->figures == b->figures && a->facing == b->facing && a->scale == b->scale &&
           a->color == b->color && a->label_color == b->label_color &&
           a->label_scale == b->label_scale;
}

bool same_layout(const View& a, const View& b) {
    return a.width == b.width && a.height == b.height &&
           std::ranges::equal(a.cells, b.cells, [](const Cell& left, const Cell& right) {
               return same_point(center_of(left.bounds), center_of(right.bounds));
           });
}

std::vector<PieceChange> piece_changes(const View& before, const View& after,
                                       const std::vector<Tap>& taps, bool backwards) {
    if (!same_layout(before, after)) {
        return {};
    }
    return ViewComparison(before, after, taps, backwards).changes();
}

} // namespace kansosen
