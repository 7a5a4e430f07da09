#include "core/board/tap_roles.hpp"

#include "core/board/board_geometry.hpp"

#include <functional>

namespace kansosen {
namespace {

class HalfMove {
public:
    HalfMove(View& view, const View& after)
        : m_view(view), m_after(after), m_areas(target_areas(view)) {}

    void follow(const Tap& tap) {
        const TargetArea* area = find_area(m_areas, tap.target);
        if (area == nullptr) {
            return;
        }
        if (tap.role == KS_TAP_FROM) {
            m_lifted = &m_view.cells[played_cell(m_view, *area)];
        } else if (tap.role == KS_TAP_TO && m_lifted != nullptr && m_lifted->piece) {
            land_on(m_view.cells[area->anchor]);
        } else if (tap.role == KS_TAP_PLACE) {
            const std::size_t cell = played_cell(m_after, *area);
            m_view.cells[cell] = m_after.cells[cell];
            update_hands(std::less<>());
        } else if (tap.role == KS_TAP_TAKE) {
            empty(played_cell(m_view, *area));
            update_hands(std::greater<>());
        }
    }

private:
    // The later view has the right name for screen readers, unless it fills the cell again.
    void empty(std::size_t index) {
        m_view.cells[index].piece.reset();
        if (!m_after.cells[index].piece) {
            m_view.cells[index].name = m_after.cells[index].name;
        }
    }

    [[nodiscard]] std::size_t index_of(const Cell& cell) const {
        return static_cast<std::size_t>(&cell - m_view.cells.data());
    }

    void land_on(Cell& cell) {
        Piece piece = m_lifted->piece.value_or(Piece());
        if (held_in(*m_lifted) > 0) {
            piece.count = 0;
            update_hands(std::less<>());
        } else {
            empty(index_of(*m_lifted));
        }
        if (cell.piece) {
            update_hands(std::greater<>());
        }
        cell.piece = std::move(piece);
        if (const Cell& later = m_after.cells[index_of(cell)]; later.piece) {
            cell.name = later.name;
        }
        m_lifted = &cell;
    }

    // Those hands whose later count compares so with their present one.
    template <class Compare> void update_hands(Compare compare) {
        for (std::size_t index = 0; index < m_view.cells.size(); ++index) {
            if (compare(held_in(m_after.cells[index]), held_in(m_view.cells[index]))) {
                m_view.cells[index] = m_after.cells[index];
            }
        }
    }

    View& m_view;
    const View& m_after;
    std::vector<TargetArea> m_areas;
    Cell* m_lifted = nullptr; // Where the piece that was picked up stands.
};

} // namespace

std::vector<Target> route_of(const std::vector<Tap>& taps) {
    std::vector<Target> route;
    for (const Tap& tap : taps) {
        if (tap.role == KS_TAP_FROM && !route.empty()) {
            break;
        }
        if (tap.role == KS_TAP_FROM || tap.role == KS_TAP_TO) {
            route.push_back(tap.target);
        }
    }
    return route;
}

Target final_place_of(const std::vector<Tap>& taps) {
    Target landing = KS_NO_TARGET;
    Target last = KS_NO_TARGET;
    for (const Tap& tap : taps) {
        landing = tap.role == KS_TAP_TO || tap.role == KS_TAP_PLACE ? tap.target : landing;
        last = tap.role != KS_TAP_CHOICE ? tap.target : last;
    }
    return landing != KS_NO_TARGET ? landing : last;
}

std::vector<Tap> taps_after(const std::vector<Tap>& taps, std::size_t count) {
    const auto split = taps.begin() + static_cast<std::ptrdiff_t>(std::min(count, taps.size()));
    std::vector<Tap> rest(split, taps.end());
    const auto holder = std::find_if(std::reverse_iterator(split), taps.rend(), [](const Tap& tap) {
        return tap.role == KS_TAP_FROM || tap.role == KS_TAP_TO;
    });
    if (holder != taps.rend() && std::ranges::count(rest, KS_TAP_TO, &Tap::role) > 0) {
        rest.insert(rest.begin(), Tap::from(holder->target));
    }
    return rest;
}

std::uint32_t held_in(const Cell& cell) {
    return cell.piece && cell.piece->shape != KS_PIECE_HEAP ? cell.piece->count : 0;
}

View half_moved_view(View before, const View& after, const std::vector<Tap>& taps) {
    if (before.cells.size() == after.cells.size()) {
        HalfMove move(before, after);
        for (const Tap& tap : taps) {
            move.follow(tap);
        }
    }
    return before;
}

} // namespace kansosen
