#include "core/base/files.hpp"
#include "solver/follow_up.hpp"
#include "solver/openings.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"

#include <kansosen/sdk/random.hpp>

#include <unordered_map>

namespace kansosen::connect_four {
namespace {

// Minimax by the rules alone.
class PlainSolver {
public:
    Score solve(const Board& board) {
        if (board.is_over()) {
            return board.is_lost() ? -win_with_disc(board.played) : 0;
        }
        if (const auto found = m_known.find(board.key()); found != m_known.end()) {
            return found->second;
        }
        Score best = -top_score;
        for (Holes moves = board.landings(); moves != 0; moves &= moves - 1) {
            if (board.after(lowest(moves)).is_lost()) {
                return win_with_disc(board.played + 1);
            }
        }
        for (Holes moves = board.landings(); moves != 0; moves &= moves - 1) {
            best = std::max(best, -solve(board.after(lowest(moves))));
        }
        return m_known[board.key()] = best;
    }

private:
    std::unordered_map<std::uint64_t, Score> m_known;
};

// Neither side has thrown the game away at once.
Board random_board(int played, Random& random) {
    Board board;
    while (board.played < played) {
        const Holes safe = board.safe_moves();
        const Holes move = safe & column_holes(random.pick(centre_first));
        if (safe == 0) {
            board = {};
        } else if (move != 0) {
            board = board.after(move);
        }
    }
    return board;
}

std::string shipped_openings() {
    return read_file(OPENINGS, 2'000'000);
}

TEST_CASE("The solver agrees with plain minimax, even when its table overflows") {
    Random random(1);
    Solver solver(1024);
    for (int round = 0; round < 150; ++round) {
        const Board board = random_board(28 + (round % 14), random);
        const Score truth = PlainSolver().solve(board);
        CAPTURE(board.key());
        CHECK(solver.solve_if_quick(board, 3) == (std::abs(truth) >= 3 ? truth : 0));
        CHECK(solver.solve(board, only_who_wins) == std::clamp(truth, -1, 1));
        CHECK(solver.solve(board, 4) == rounded(truth, 4));
        CHECK(solver.solve(board) == truth);
    }
}

TEST_CASE("Following up never promises more than best play gives") {
    Random random(2);
    std::array<int, 2> wins_by_side{};
    for (int round = 0; round < 600; ++round) {
        const Board board = random_board(28 + (round % 4), random);
        const Holes threats = threats_of(board.waiter, board.empty());
        for (Score target = best_follow_up; target >= 0; --target) {
            if (follow_up_reaches(board, threats, target)) {
                CAPTURE(board.key());
                CHECK(-PlainSolver().solve(board) >= target);
                wins_by_side.at(board.played % 2) += target > 0 ? 1 : 0;
                break;
            }
        }
    }
    CHECK(wins_by_side[0] >= 5);
    CHECK(wins_by_side[1] >= 5);
}

TEST_CASE("A search that is interrupted again and again still ends with the right score") {
    Random random(3);
    const Board board = random_board(16, random);
    Solver solver(1U << 20U);
    int checkpoints = 0;
    solver.set_checkpoint([&] {
        if (++checkpoints <= 3) {
            throw Error("Interrupted");
        }
    });
    for (int attempt = 0; attempt < 3; ++attempt) {
        CHECK_THROWS(solver.solve(board));
    }
    CHECK(solver.solve(board) == Solver(1U << 20U).solve(board));
}

TEST_CASE("The opening table has a record for every position that it should, and no other") {
    const std::string bytes = shipped_openings();
    std::size_t positions = 0;
    for (int played = 0; played <= Openings::last_ply; ++played) {
        const std::vector<Board> boards = Openings::positions(played);
        positions += boards.size();
        for (std::size_t index = 0; index < boards.size(); index += 23) {
            REQUIRE(Openings(bytes).find(boards[index].mirror()));
        }
    }
    CHECK(bytes.size() == 4 * positions);
}

TEST_CASE("The opening table holds what the solver finds") {
    const std::string bytes = shipped_openings();
    Random random(4);
    Solver solver(4U << 20U);
    for (const int played : {7, 8, 8, 8, 8, 8}) {
        const Board board = random_board(played, random);
        CAPTURE(board.key());
        CHECK(Openings(bytes).find(board) == solver.solve(board, Openings::least_exact));
    }
}

} // namespace
} // namespace kansosen::connect_four
