#include "trainer/openings.hpp"

#include "othello/rules/diagram.hpp"
#include "search/root.hpp"

#include <set>

namespace kansosen::othello {
namespace {

// Shallow searches drop the clearly uneven ones cheaply.
bool is_even(Team& team, const Board& board, int depth) {
    team.begin(1, {});
    Root root(team, board);
    for (const Reach reach : stages_to_depth(depth)) {
        root.deepen(reach, 0);
        if (std::abs(root.best().score) > per_disc * (8 + (depth - reach.depth)) / 4) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string balanced_openings(const Network& network, int wanted, int depth) {
    constexpr int length = 8;
    constexpr int f5 = 37;
    Team team(network, path_named("auto"), 1U << 24U);
    Random random(1);
    std::set<std::pair<Bitboard, Bitboard>> tried;
    std::set<std::string> lines;
    while (std::ssize(lines) < wanted) {
        Board board = Board::start().after(f5);
        std::string moves = square_text(f5);
        for (int ply = 1; ply < length && board.moves() != 0; ++ply) {
            const RootMove move = random.pick(Root(team, board).moves());
            moves += square_text(move.move);
            board = move.after;
        }
        if (board.moves() != 0 && tried.emplace(board.mover, board.opponent).second &&
            is_even(team, board, depth)) {
            lines.insert("\"" + moves + "\",\n");
        }
    }
    std::string text =
        "// Made by `othello-trainer openings`, as docs/othello-engine.md describes.\n";
    for (const std::string& line : lines) {
        text += line;
    }
    return text;
}

} // namespace kansosen::othello
