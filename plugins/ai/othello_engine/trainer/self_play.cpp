#include "trainer/self_play.hpp"

#include "trainer/teacher.hpp"

#include <cmath>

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

// Just before the solver takes over, depth is cheap and the evaluation errs most.
int depth_for(const SelfPlay& plan, int empties) {
    return plan.depth + (empties <= plan.solve_from + 4   ? 2
                         : empties <= plan.solve_from + 8 ? 1
                                                          : 0);
}

std::vector<Step> play_game(Teacher& teacher, const SelfPlay& plan, Random& random) {
    std::vector<Step> steps;
    Board board = Board::start();
    std::optional<Score> known;
    while (empties_of(board) >= fewest_empties && !board.is_over()) {
        const int empties = empties_of(board);
        const bool solves = empties <= plan.solve_from;
        const Choice best =
            solves ? teacher.solve(board, known) : teacher.search(board, depth_for(plan, empties));
        const int move =
            strays(best.score, empties, random) ? random_move(board, random) : best.square;
        const Board before = std::exchange(board, board.after(move));
        const int relation = board.moves() == 0 ? 1 : -1;
        if (relation > 0) {
            board = board.after_pass();
        }
        const bool follows = move == best.square;
        known = solves && follows ? std::optional(relation * best.score) : std::nullopt;
        steps.push_back({before, best.score, follows && !solves ? relation : 0});
    }
    steps.back().relation = 0;
    return steps;
}

} // namespace

std::vector<Sample> play_games(const Network& network, const SelfPlay& plan) {
    Teacher teacher(network);
    Random random(plan.seed);
    std::vector<Sample> samples;
    for (int game = 0; game < plan.games; ++game) {
        const std::vector<Step> steps = play_game(teacher, plan, random);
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
