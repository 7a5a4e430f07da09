// One position as it is drawn, with the way its pieces got there.
#pragma once

#include "core/board/board_geometry.hpp"
#include "core/board/move_numbers.hpp"
#include "core/board/turned_view.hpp"
#include "core/plugins/game.hpp"

namespace kansosen::gui {

// The move that leads to a position, or that was taken back to reach it.
struct BoardStep {
    std::vector<Tap> taps;
    bool backwards = false;
};

// One face of a piece in motion. A flip has two: the old face turns away and the new one turns in.
struct PieceMotion {
    enum class Effect { grow, drop, slide, fade, turn_away, turn_in, vanish, pop, carry, glide };

    Effect effect;
    std::size_t index; // Of the cell.
    Cell cell;         // With the piece as this face shows it.
    std::vector<Point> path;
    float delay;
};

struct BoardScene {
    // Throws GameFault.
    BoardScene(const Game& shownGame, const Position& shown, Seat viewer);
    // A draft in the editor.
    BoardScene(const Game& shownGame, View draftView);

    // Makes `view` anew, after a change to `isTurned`, `turning` or `numbers`. Forgets the motions.
    void arrange();

    // Shows the first taps of a move, or with none the position itself. A game that fails to play
    // the move is left to be reported when the move is made.
    void showHalfMove(std::vector<Tap> taps, Move move);

    // Fills in `motions` and `newLines`. A piece that was dragged has already made its way.
    void arriveFrom(const BoardScene& before, const BoardStep& step, bool dragged);

    Game game;
    View drawn; // As the game gave it.
    std::vector<Tap> halfMove;
    std::optional<View> halfMoved; // `drawn` after `halfMove`.
    View view;                     // As it is shown.
    bool isTurned = false;         // To stand upright on a narrow page.
    Turning turning;               // By the player, after that.
    Placements numbers;
    std::vector<TargetArea> areas;
    std::array<Piece, 2> seatPieces;
    Seat toMove = nobody;
    std::optional<Position> position; // None for a draft.
    std::vector<std::optional<Piece>> toolPieces;
    std::vector<PieceMotion> motions;
    std::vector<std::size_t> newLines; // The animated lines that the step added.
};

// The square that a cell's piece is drawn in, or all of the cell for a heap.
Rect pieceBounds(const Cell& cell);

bool holdsHeap(const Cell& cell);

} // namespace kansosen::gui
