// The small search that labels positions in self-play. It shares only the evaluation and exact
// results with the engine, so tuning the engine's search changes nothing that training produces.
#pragma once

#include "search/team.hpp"

namespace kansosen::othello {

struct Choice {
    int square;
    Score score;
};

// The mover has a move in every position that it is asked about.
class Teacher {
public:
    explicit Teacher(const Network& network);

    Choice search(const Board& board, int depth);

    // `known` is the position's exact score, if the last choice led to it.
    Choice solve(const Board& board, std::optional<Score> known);

private:
    struct Estimate {
        Board board;
        Score score = 0;
    };

    // Plain fields, so that a list of them costs nothing to make.
    struct Option {
        Bitboard mover;
        Bitboard opponent;
        Choice choice;

        [[nodiscard]] Board after() const { return {mover, opponent}; }
    };

    using Options = std::array<Option, square_count>;

    Score estimate(const Board& board);
    std::span<Option> best_first(const Board& board, Options& room);
    Choice best_of(const Board& board, int depth, Score alpha, Score beta);
    Score value(const Board& board, int depth, Score alpha, Score beta);
    Score best_estimate(const Board& board, Score beta);
    int exact_discs(const Board& board);

    Team m_team;
    std::vector<Estimate> m_estimates;
    // By empty squares: the move that last ended a search one ply from the leaves.
    std::array<int, square_count + 1> m_killers{};
};

} // namespace kansosen::othello
