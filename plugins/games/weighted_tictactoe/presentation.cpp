#include "presentation.hpp"

#include <kansosen/sdk/grid.hpp>

#include <cstdlib>

namespace kansosen::tictactoe {
namespace {

constexpr std::array<ks_color_role, 2> tints{KS_COLOR_CUSTOM, KS_COLOR_CUSTOM + 1};

// "−1,000", with a true minus sign.
std::string printed(std::int32_t number) {
    constexpr std::size_t group = 3;
    std::string digits = std::to_string(std::abs(number));
    for (std::size_t end = digits.size(); end > group; end -= group) {
        digits.insert(end - group, ",");
    }
    return number < 0 ? "\u2212" + digits : digits;
}

} // namespace

std::vector<ks_color> palette() {
    return {{KS_COLOR_BOARD, 0x00000000, 0x00000000},  {KS_COLOR_CELL, 0xFFDFE4EB, 0xFF2C333D},
            {KS_COLOR_INK, 0xFF1B2027, 0xFFEEF1F5},    {KS_COLOR_SEAT_0, 0xFFC8372D, 0xFFF4726B},
            {KS_COLOR_SEAT_1, 0xFF1D63C4, 0xFF62AAF7}, {KS_COLOR_HIGHLIGHT, 0xFFC77F00, 0xFFF2B84B},
            {tints[red], 0xFFF8D9D5, 0xFF4A2C30},      {tints[blue], 0xFFD2E3FA, 0xFF223A57}};
}

Piece mark_of(Seat seat) {
    return {.owner = seat, .shape = seat == red ? KS_PIECE_CROSS : KS_PIECE_RING};
}

Text place_name(int cell) {
    constexpr std::array<const char*, cell_count> names{
        translatable("top left"),    translatable("top middle"),    translatable("top right"),
        translatable("middle left"), translatable("centre"),        translatable("middle right"),
        translatable("bottom left"), translatable("bottom middle"), translatable("bottom right")};
    return names[cell];
}

void draw_board(const Board& board, View& view) {
    Grid grid(view, board_width, board_width,
              {.coordinates = false, .gap = 0.07F, .corner_radius = 0.12F});
    for (int index = 0; index < cell_count; ++index) {
        Cell& cell = grid[index];
        cell.text = printed(board.numbers[index]);
        cell.name = Text("{1}, {2}", place_name(index), cell.text);
        if (const Seat owner = board.owner(index); owner != nobody) {
            cell.color = tints[owner];
            grid.put(index, mark_of(owner), owner == red ? Text("red cross") : Text("blue ring"));
        }
    }
    if (const Seat winner = board.line_owner(); winner != nobody) {
        for (const Cells line : lines) {
            if ((board.claimed[winner] & line) == line) {
                grid.strike(std::countr_zero(line), std::countr_zero(std::bit_floor(line)));
                view.lines.back().width = 0.06F;
            }
        }
    }
}

} // namespace kansosen::tictactoe
