#include "presentation.hpp"

#include <kansosen/sdk/grid.hpp>

#include <cmath>

namespace kansosen::breakthrough {

// The squares are of a middle shade, so that both sides stand out on all of them.
std::vector<ks_color> palette() {
    return {
        {KS_COLOR_CELL, 0xFF7C9BB5, 0xFF6A88A2},   {KS_COLOR_CELL_ALT, 0xFF5F809D, 0xFF506F8B},
        {KS_COLOR_BOARD, 0xFF38516A, 0xFF2C4257},  {KS_COLOR_INK, 0xFFFFFFFF, 0xFFF3F7FB},
        {KS_COLOR_LABEL, 0xFFE2ECF5, 0xFFC6D6E5},  {KS_COLOR_SEAT_0, 0xFFFBF7EE, 0xFFF4EFE4},
        {KS_COLOR_SEAT_1, 0xFF22262C, 0xFF1C2025}, {KS_COLOR_HIGHLIGHT, 0xFFE0A22E, 0xFFD4982A}};
}

Piece pawn_of(Seat seat) {
    // The right half from the top down, as distances from the middle: head, collar, body and foot.
    std::vector<Point> half;
    for (int step = 0; step < 11; ++step) {
        const float angle = 0.12F + 0.235F * static_cast<float>(step);
        half.push_back({0.185F * std::sin(angle), 0.205F - 0.185F * std::cos(angle)});
    }
    half.insert(half.end(), {{0.19F, 0.375F},
                             {0.225F, 0.395F},
                             {0.235F, 0.42F},
                             {0.225F, 0.445F},
                             {0.195F, 0.46F},
                             {0.125F, 0.465F},
                             {0.13F, 0.54F},
                             {0.15F, 0.61F},
                             {0.185F, 0.675F},
                             {0.235F, 0.735F},
                             {0.3F, 0.78F},
                             {0.345F, 0.815F},
                             {0.37F, 0.86F},
                             {0.375F, 0.92F},
                             {0.365F, 0.945F},
                             {0.34F, 0.955F}});
    Piece pawn{.owner = seat, .shape = KS_PIECE_POLYGON};
    for (const Point point : half) {
        pawn.points.push_back({0.5F + point.x, point.y});
        pawn.points.insert(pawn.points.begin(), {0.5F - point.x, point.y});
    }
    return pawn;
}

Target target_of(const Board& board, int square) {
    return square / stride * board.size + square % stride;
}

Text broken_rule(const Board& board, const std::vector<Target>& taps) {
    const auto square = [&](Target target) {
        return bit(target / board.size * stride + target % board.size);
    };
    const Bitboard tapped = square(taps.back());
    if ((board.pieces[board.turn] & tapped) != 0) {
        return taps.size() == 1 ? translatable("That piece is blocked, and has nothing to capture")
                                : translatable("A piece of the same colour is on that square");
    }
    if (taps.size() == 1) {
        return board.turn == white ? translatable("First choose a white piece to move")
                                   : translatable("First choose a black piece to move");
    }
    return ahead(board.turn, square(taps.front())) == tapped
               ? translatable("A piece captures only diagonally, never straight ahead")
               : translatable("A piece moves one square forward, straight or diagonally");
}

void draw_board(const Board& board, View& view) {
    Grid grid(view, board.size, board.size,
              {.chequered = true,
               .rows_from_bottom = true,
               .turns_for_seat_1 = true,
               .gap = 0,
               .corner_radius = 0});
    for (const Seat seat : {white, black}) {
        const Piece pawn = pawn_of(seat);
        for (Bitboard left = board.pieces[seat]; left != 0; left &= left - 1) {
            const int square = std::countr_zero(left);
            grid.put(target_of(board, square), pawn,
                     seat == white ? Text("white piece") : Text("black piece"));
            if ((board.on_far_row(seat) & bit(square)) != 0) {
                grid[target_of(board, square)].color = KS_COLOR_HIGHLIGHT;
            }
        }
    }
    for (Cell& cell : view.cells) {
        if (!cell.piece) {
            cell.name = Text("{1}, {2}", cell.name, translatable("empty"));
        }
    }
}

} // namespace kansosen::breakthrough
