#include "core/board/piece_changes.hpp"

#include "core/board/board_geometry.hpp"

#include <algorithm>

namespace kansosen {
namespace {

bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

class ViewComparison {
public:
    ViewComparison(const View& before, const View& after, std::vector<Target> taps, bool backwards)
        : m_before(before), m_after(after), m_areas(target_areas(after)), m_taps(std::move(taps)),
          m_backwards(backwards) {}

    [[nodiscard]] std::vector<PieceChange> changes() const {
        const std::optional<Slide> slide = find_slide();
        std::vector<PieceChange> result;
        for (std::size_t cell = 0; cell < m_after.cells.size(); ++cell) {
            const std::optional<Piece> none;
            const auto& was = slide && slide->from == cell ? none : m_before.cells[cell].piece;
            const auto& now = slide && slide->to == cell ? none : m_after.cells[cell].piece;
            if (std::optional<PieceChange> change = change_in_place(cell, was, now)) {
                result.push_back(std::move(*change));
            }
        }
        stagger(result);
        if (slide) {
            result.push_back({ChangeKind::slide, slide->to, path_of(*slide)});
        }
        return result;
    }

private:
    struct Slide {
        std::size_t from;
        std::size_t to;
    };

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
        if (m_taps.size() < 2) {
            return std::nullopt;
        }
        const auto from = changed_cell(m_taps.front(), m_before);
        const auto to = changed_cell(m_taps.back(), m_after);
        if (!from || !to || *from == *to) {
            return std::nullopt;
        }
        return Slide{*from, *to};
    }

    [[nodiscard]] std::vector<Point> path_of(const Slide& slide) const {
        std::vector<Point> path{center(slide.from)};
        for (std::size_t tap = 1; tap + 1 < m_taps.size(); ++tap) {
            if (const TargetArea* area = find_area(m_areas, m_taps[tap])) {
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
            const bool recount = now->shape == KS_PIECE_HEAP || was->owner == now->owner;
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
        const TargetArea* area =
            m_taps.empty() ? nullptr
                           : find_area(m_areas, m_backwards ? m_taps.back() : m_taps.front());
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

    const View& m_before;
    const View& m_after;
    std::vector<TargetArea> m_areas;
    std::vector<Target> m_taps; // In the order in which they are shown.
    bool m_backwards;
};

} // namespace

bool same_piece(const std::optional<Piece>& a, const std::optional<Piece>& b) {
    if (!a || !b) {
        return !a && !b;
    }
    return a->owner == b->owner && a->shape == b->shape && a->count == b->count &&
           a->label == b->label && std::ranges::equal(a->points, b->points, same_point);
}

bool same_layout(const View& a, const View& b) {
    return a.width == b.width && a.height == b.height &&
           std::ranges::equal(a.cells, b.cells, [](const Cell& left, const Cell& right) {
               return same_point(center_of(left.bounds), center_of(right.bounds));
           });
}

std::vector<PieceChange> piece_changes(const View& before, const View& after,
                                       std::vector<Target> taps, bool backwards) {
    if (!same_layout(before, after)) {
        return {};
    }
    if (backwards) {
        std::reverse(taps.begin(), taps.end());
    }
    return ViewComparison(before, after, std::move(taps), backwards).changes();
}

} // namespace kansosen
