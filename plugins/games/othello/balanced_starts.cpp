#include "balanced_starts.hpp"

namespace kansosen::othello {
namespace {

// Stored games are checked against this list, so entries may be added but never removed.
constexpr char balanced_openings[][17]{
#include "balanced_openings.inc"
};

// The usual start is the same after a half turn, and mirrored in either diagonal.
constexpr unsigned start_symmetries = 4;

Board after_opening(std::string_view moves, unsigned symmetry) {
    Board board = Board::start();
    for (; !moves.empty(); moves.remove_prefix(2)) {
        const int column = moves[0] - 'a';
        const int row = moves[1] - '1';
        const int square =
            (symmetry & 1U) != 0 ? column * board_width + row : row * board_width + column;
        board = board.after((symmetry & 2U) != 0 ? square_count - 1 - square : square);
    }
    return board;
}

} // namespace

Diagram random_balanced_start(Random& random) {
    const char* const moves = balanced_openings[random.below(std::size(balanced_openings))];
    return {after_opening(moves, static_cast<unsigned>(random.below(start_symmetries))), black};
}

bool is_balanced_start(const Diagram& diagram) {
    static const std::vector<Board> starts = [] {
        std::vector<Board> all;
        for (const char* moves : balanced_openings) {
            for (unsigned symmetry = 0; symmetry < start_symmetries; ++symmetry) {
                all.push_back(after_opening(moves, symmetry));
            }
        }
        return all;
    }();
    return diagram.turn == black && std::ranges::find(starts, diagram.board) != starts.end();
}

} // namespace kansosen::othello
