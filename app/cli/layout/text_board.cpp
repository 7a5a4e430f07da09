#include "cli/layout/text_board.hpp"

#include "cli/layout/table.hpp"

#include "core/board/tap_input.hpp"
#include "core/board/tap_roles.hpp"
#include "core/plugins/view_reader.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

// What stands at one place on the board.
struct Spot {
    Point center{};
    std::string mark{}; // A piece, or a move to make.
    std::string text{};
    bool is_label = false;
};

// The rows, or the columns, that coordinates fall into.
class Lanes {
public:
    Lanes(const std::vector<Spot>& spots, float Point::*axis, float tolerance) : m_axis(axis) {
        std::vector<float> places;
        std::ranges::transform(spots, std::back_inserter(places),
                               [axis](const Spot& spot) { return spot.center.*axis; });
        std::sort(places.begin(), places.end());
        for (const float place : places) {
            if (m_starts.empty() || place - m_starts.back() > tolerance) {
                m_starts.push_back(place);
            }
        }
    }

    [[nodiscard]] std::size_t count() const { return m_starts.size(); }

    [[nodiscard]] std::size_t of(const Spot& spot) const {
        const auto next = std::ranges::upper_bound(m_starts, spot.center.*m_axis);
        return static_cast<std::size_t>(next - m_starts.begin()) - 1;
    }

private:
    float Point::*m_axis;
    std::vector<float> m_starts;
};

bool is_decoration(const Cell& cell) {
    return cell.target == KS_NO_TARGET && !cell.piece && cell.text.empty() && cell.name.empty();
}

// Such as a king's crown, which letters cannot draw. Mere outlines are taken for grooves.
bool has_ornament(const Piece& piece) {
    const auto filled = std::ranges::count_if(
        piece.figures, [](const Figure& figure) { return figure.fill != KS_COLOR_NONE; });
    return filled > (piece.shape == KS_PIECE_FIGURE ? 1 : 0);
}

Spot spot_of(const Cell& cell) {
    Spot spot{.center = center_of(cell.bounds), .text = cell.text};
    if (cell.piece && cell.piece->shape != KS_PIECE_HEAP) {
        spot.mark = seat_mark(cell.piece->owner) + cell.piece->label;
        if (cell.piece->label.empty() && has_ornament(*cell.piece)) {
            spot.mark += "+";
        }
        if (cell.piece->count > 1) {
            spot.mark += fmt::format("×{}", cell.piece->count);
        }
    } else if (cell.piece) {
        // Brackets tell a count from the numbers that label the board.
        spot.text = fmt::format("({:>2}){}", cell.piece->count, cell.text);
    }
    return spot;
}

// The one cell that shows a target's markers.
const Cell* anchor_of(const View& view, Target target) {
    const Cell* found = nullptr;
    for (const Cell& cell : view.cells) {
        if (cell.target == target && (found == nullptr || (cell.anchor && !found->anchor))) {
            found = &cell;
        }
    }
    return found;
}

std::vector<Spot> spots_of(const View& view, const std::map<Target, std::string>& move_names) {
    std::vector<Spot> spots;
    for (const Cell& cell : view.cells) {
        if (is_decoration(cell)) {
            continue;
        }
        Spot& spot = spots.emplace_back(spot_of(cell));
        const auto move = move_names.find(cell.target);
        if (move != move_names.end() && anchor_of(view, cell.target) == &cell) {
            if (view.labels.empty()) {
                spot.mark += "[" + move->second + "]";
            } else if (spot.mark.empty() && spot.text.empty()) {
                spot.mark = "*";
            }
        }
    }
    for (const Label& label : view.labels) {
        spots.push_back({.center = label.center, .text = label.text.english(), .is_label = true});
    }
    return spots;
}

// Cells get one width, so that the board keeps its shape as numbers grow and shrink.
struct CellLayout {
    std::size_t mark_width = 0;
    std::size_t text_width = 0;

    [[nodiscard]] bool has_two_parts() const { return mark_width > 0 && text_width > 0; }

    [[nodiscard]] std::string draw(const Spot& spot) const {
        if (!spot.mark.empty() && !spot.text.empty()) {
            return fmt::format("{:^{}} {:>{}}", spot.mark, mark_width, spot.text, text_width);
        }
        const std::string content = spot.mark + spot.text;
        return fmt::format(
            "{:>{}}", content.empty() ? "." : content,
            std::max<std::size_t>(mark_width + text_width + (has_two_parts() ? 1 : 0), 1));
    }
};

} // namespace

const char* seat_mark(Seat seat) {
    constexpr std::array marks{"#", "X", "O"};
    return marks.at(static_cast<std::size_t>(seat - nobody));
}

std::string draw_view(const View& view, const std::map<Target, std::string>& move_names) {
    float smallest = std::min(view.width, view.height);
    for (const Cell& cell : view.cells) {
        if (!is_decoration(cell)) {
            smallest = std::min({smallest, cell.bounds.width, cell.bounds.height});
        }
    }
    const std::vector<Spot> spots = spots_of(view, move_names);
    const Lanes columns(spots, &Point::x, smallest / 4);
    const Lanes rows(spots, &Point::y, smallest / 4);

    CellLayout layout;
    for (const Spot& spot : spots) {
        if (!spot.is_label) {
            layout.mark_width = std::max(layout.mark_width, text_length(spot.mark));
            layout.text_width = std::max(layout.text_width, text_length(spot.text));
        }
    }
    std::vector<Row> table(rows.count(), Row(columns.count()));
    for (const Spot& spot : spots) {
        std::string& place = table[rows.of(spot)][columns.of(spot)];
        if (spot.is_label) {
            place += (place.empty() ? "" : " ") + spot.text;
        } else if (place.empty() || !spot.mark.empty() || !spot.text.empty()) {
            place = layout.draw(spot);
        }
    }
    const std::string board = format_table(table, ">", layout.text_width > 0 ? 3 : 1);
    return view.status.empty() ? board : board + "\n" + view.status.english();
}

std::string draw_position(const Position& position, Seat viewer) {
    std::map<Target, std::string> move_names;
    std::string choices;
    if (position.to_move() == viewer) {
        const TapInput input(position);
        for (const Move move : position.legal_moves()) {
            const std::vector<Tap> taps = input.remaining_taps(move);
            if (taps.size() == 1 && taps.front().role == KS_TAP_CHOICE) {
                choices += fmt::format("\n[{}] {}", position.move_text(move),
                                       taps.front().label.english());
            } else if (!taps.empty() && route_of(taps).empty()) {
                move_names[taps.front().target] = position.move_text(move);
            }
        }
    }
    return draw_view(read_view(position, viewer), move_names) + choices;
}

} // namespace kansosen::cli
