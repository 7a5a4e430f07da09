#include "judgement.hpp"

#include <algorithm>

namespace kansosen::connect_four {
namespace {

// The weights are judged, not fitted. The levels were measured with them.
Opinion assets(Holes discs, Holes empty, Holes own_rows) {
    Opinion total = 4 * count(discs & column_holes(columns / 2));
    for (const int step : line_steps) {
        const Holes open = fours_along(discs | empty, step);
        const Holes either = discs | (discs >> step);
        const Holes both = discs & (discs >> step);
        const Holes two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
        total += (2 * count(open)) + (4 * count(open & two));
    }
    const Holes threats = threats_of(discs, empty);
    return total + (15 * count(threats)) + (35 * count(threats & own_rows));
}

Opinion look_ahead(const Board& board, int depth, Opinion floor, Opinion ceiling,
                   std::uint64_t& nodes) {
    ++nodes;
    if (board.is_over()) {
        return board.is_lost() ? -decisive : 0;
    }
    if (depth == 0) {
        return first_impression(board);
    }
    if (board.winning_moves() != 0) {
        return decisive;
    }
    const Holes moves = depth >= 2 ? board.safe_moves() : board.landings();
    for (const int column : centre_first) {
        if (const Holes move = moves & column_holes(column); move != 0 && floor < ceiling) {
            floor =
                std::max(floor, -look_ahead(board.after(move), depth - 1, -ceiling, -floor, nodes));
        }
    }
    return floor;
}

} // namespace

Opinion first_impression(const Board& board) {
    const Holes own_rows = board.is_reds_turn() ? odd_rows : even_rows;
    const Opinion lead = assets(board.mover, board.empty(), own_rows) -
                         assets(board.waiter, board.empty(), ~own_rows);
    return std::clamp(lead, 1 - decisive, decisive - 1);
}

Opinion judge(const Board& board, int depth, std::uint64_t& nodes) {
    return look_ahead(board, depth, -decisive, decisive, nodes);
}

} // namespace kansosen::connect_four
