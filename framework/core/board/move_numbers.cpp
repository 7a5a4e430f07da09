#include "core/board/move_numbers.hpp"

#include "core/board/piece_changes.hpp"
#include "core/board/tap_roles.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/view_reader.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen {
namespace {

// The cell of the move's final place that it filled, with a piece that has room for a number.
std::optional<std::size_t> filled_cell(const View& before, const View& after, Target place) {
    for (std::size_t index = 0; index < after.cells.size() && place != KS_NO_TARGET; ++index) {
        const Cell& cell = after.cells[index];
        if (cell.target == place && !before.cells.at(index).piece && cell.piece &&
            cell.piece->shape != KS_PIECE_HEAP && cell.piece->label.empty()) {
            return index;
        }
    }
    return std::nullopt;
}

bool keeps_every_piece(const View& before, const View& after) {
    return same_layout(before, after) &&
           std::ranges::equal(before.cells, after.cells, [](const Cell& was, const Cell& now) {
               return !was.piece || now.piece.has_value();
           });
}

} // namespace

bool places_lasting_pieces(const Position& start) {
    constexpr int most_plies = 100;
    Random random(1);
    Position position = start;
    View before = read_view(position, 0);
    bool has_placed = false;
    for (int ply = 0; ply < most_plies && !position.is_over(); ++ply) {
        const Move move = random.pick(position.legal_moves());
        const Target place = final_place_of(read_taps(position, move));
        position.play(move);
        View after = read_view(position, 0);
        if (!keeps_every_piece(before, after) ||
            (place != KS_NO_TARGET && !filled_cell(before, after, place))) {
            return false;
        }
        has_placed = has_placed || place != KS_NO_TARGET;
        before = std::move(after);
    }
    return has_placed;
}

Placements placements_in(const LineOfPlay& line, Seat viewer) {
    Placements placed;
    View before = read_view(line.start(), viewer);
    std::size_t number = 0;
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const PlayedMove& played = line.moves()[ply];
        View after = read_view(line.at(ply + 1), viewer);
        if (!same_layout(before, after)) {
            return {};
        }
        number += played.is_forced_pass() ? 0 : 1;
        std::erase_if(placed, [&](const auto& entry) { return !after.cells[entry.first].piece; });
        const Target place = final_place_of(read_taps(line.at(ply), played.move));
        if (const auto cell = filled_cell(before, after, place)) {
            placed[*cell] = {number, after.cells[*cell].piece.value()};
        }
        before = std::move(after);
    }
    return placed;
}

View numbered_view(View view, const Placements& placements) {
    for (const auto& [index, placement] : placements) {
        if (index < view.cells.size() && view.cells[index].piece) {
            view.cells[index].piece.value().label = std::to_string(placement.number);
        }
    }
    return view;
}

View diagram_view(const LineOfPlay& line, Seat viewer) {
    View view = read_view(line.start(), viewer);
    const Placements placements = placements_in(line, viewer);
    for (const auto& [index, placement] : placements) {
        view.cells[index].piece = placement.piece;
    }
    return numbered_view(std::move(view), placements);
}

} // namespace kansosen
