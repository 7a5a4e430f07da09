#include "trainer/self_play.hpp"

#include "search/root.hpp"

namespace kansosen::othello {
namespace {

// Nearer the end, the solver is quicker than the network.
constexpr int fewest_empties = 5;

struct Step {
    Board board;
    Score score;
    // 1 if the same side moves in the next step, -1 if the other does, and 0 if its label says
    // nothing more about this one.
    int relation;
};

int random_move(const Board& board, Random& random) {
    Bitboard moves = board.moves();
    for (std::size_t skipped = random.below(count(moves)); skipped > 0; --skipped) {
        pop_square(moves);
    }
    return pop_square(moves);
}

// Most positions that a search evaluates lie behind a bad move, so the games need some. The side
// that leads makes most of them, which keeps games close.
bool strays(Score score, int empties, Random& random) {
    const double lead = static_cast<double>(score) / per_disc;
    const double usual = empties > 52 ? 0.6 : empties <= 16 ? 0.2 : 0.07;
    return random.fraction() < usual + std::clamp(lead * 0.008, -0.04, 0.12);
}

std::vector<Step> play_game(Team& team, const SelfPlay& plan, Random& random) {
    std::vector<Step> steps;
    Board board = Board::start();
    while (empties_of(board) >= fewest_empties && !board.is_over()) {
        team.begin(1, {});
        Root root(team, board);
        const bool solves = root.empties() <= plan.solve_from;
        for (int depth = 4 - plan.depth % 2; depth < plan.depth - 1 && !solves; depth += 2) {
            root.deepen({depth, midgame_certainty}, 0);
        }
        root.deepen(solves ? Reach{root.empties()} : Reach{plan.depth, midgame_certainty}, 0);

        const RootMove& best = root.best();
        const int move =
            strays(best.score, root.empties(), random) ? random_move(board, random) : best.move;
        steps.push_back({board, best.score, move == best.move && !solves ? -1 : 0});
        board = board.after(move);
        if (board.moves() == 0) {
            board = board.after_pass();
            steps.back().relation *= -1;
        }
    }
    steps.back().relation = 0;
    return steps;
}

} // namespace

std::vector<Sample> play_games(const Network& network, const SelfPlay& plan) {
    Team team(network, path_named("auto"), 1U << 19U);
    Random random(plan.seed);
    std::vector<Sample> samples;
    for (int game = 0; game < plan.games; ++game) {
        const std::vector<Step> steps = play_game(team, plan, random);
        double label = 0;
        for (std::size_t index = steps.size(); index-- > 0;) {
            const Step& step = steps[index];
            const double share = step.relation != 0 ? plan.foresight : 0;
            label = (1 - share) * step.score + share * step.relation * label;
            // The first few positions are the same in most games.
            if (empties_of(step.board) <= 54 || random.below(16) == 0) {
                samples.push_back({step.board.mover, step.board.opponent,
                                   static_cast<std::int16_t>(std::lround(label))});
            }
        }
    }
    return samples;
}

} // namespace kansosen::othello
