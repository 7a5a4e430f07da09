#include "trainer/endgames.hpp"

#include "othello/rules/diagram.hpp"
#include "search/root.hpp"

namespace kansosen::othello {
namespace {

// The first moves are random. After those, the side that leads gives some of its lead away.
Board after_close_move(Team& team, const Board& board, Random& random) {
    constexpr int random_from = 53;
    constexpr Score most_given = 5 * per_disc;
    team.begin(1, {});
    Root root(team, board);
    std::vector<RootMove> choices = root.moves();
    if (root.empties() < random_from) {
        root.deepen({4, midgame_certainty}, most_given);
        const Score best = root.best().score;
        const Score least = std::min(best - per_disc, std::max(best - most_given, 0));
        choices = root.moves();
        std::erase_if(choices, [least](const RootMove& move) {
            return move.is_ceiling || move.score < least;
        });
    }
    return random.pick(choices).after;
}

bool is_hard(Team& team, const Board& board) {
    const int many = std::min(2 * empties_of(board) / 5, 10);
    if (count(board.moves()) <= many || count(board.after_pass().moves()) < many - 1) {
        return false;
    }
    Root root(team, board);
    root.deepen({6, midgame_certainty}, 0);
    return std::abs(root.best().score) <= 6 * per_disc;
}

} // namespace

std::string close_endgames(const Network& network, int wanted, int empties, std::uint64_t seed) {
    Team team(network, path_named("auto"), 1U << 20U);
    Random random(seed);
    std::string lines;
    while (wanted > 0) {
        Board board = Board::start();
        while (!board.is_over() && empties_of(board) > empties) {
            board = after_close_move(team, board, random);
        }
        if (is_hard(team, board)) {
            lines += Diagram{board, black}.text() + ";\n";
            --wanted;
        }
    }
    return lines;
}

} // namespace kansosen::othello
