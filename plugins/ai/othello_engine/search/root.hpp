// The moves of the position that was asked about, valued a little further each time.
#pragma once

#include "book/book.hpp"
#include "search/team.hpp"

namespace kansosen::othello {

struct RootMove {
    int move; // A square, or pass_move.
    Board after;
    Score score;
    bool is_ceiling = false;         // The move is only known to be no better than `score`.
    Reach reach{0, 0};               // Of the search that gave the score, counted from the root.
    bool has_certain_result = false; // The sign of `score` is proved, whatever its size.
};

class Root {
public:
    // The moves are legal, and there is at least one.
    Root(Team& team, const Board& board, std::span<const int> moves);
    Root(Team& team, const Board& board);

    [[nodiscard]] int empties() const { return m_empties; }

    // Best first.
    [[nodiscard]] const std::vector<RootMove>& moves() const { return m_moves; }
    [[nodiscard]] const RootMove& best() const { return m_moves.front(); }

    [[nodiscard]] bool is_proved(const RootMove& move) const;

    // Takes every move's value from the book, and gives the depth of the best move's line. 0, and
    // no change, if the book lacks a move or holds one to less than `least_depth`.
    int take_values(const Book& book, unsigned least_depth);

    // Values each move that comes within `tolerance` of the best, and gives the rest a ceiling.
    // False if the team was spent first: the moves done by then keep their new values.
    bool deepen(Reach reach, Score tolerance);

    // Best play, starting with the move. That of a proved move goes to the end of the game, unless
    // the team is spent.
    std::vector<int> line_of(const RootMove& move);

    // Tests whether moves win, draw or lose, and moves their scores to that side of zero. Unless
    // `every_move` is set, it stops at the first that wins, and it stops
    // where it is if the team is spent.
    void check_results(Certainty certainty, bool every_move);

private:
    void share_out_rest(Certainty certainty, Score best);
    bool check_result(RootMove& move, Certainty certainty);
    std::optional<Score> value(const RootMove& move, Reach reach, Score floor);
    std::optional<Score> value_to_end(const RootMove& move, Certainty certainty, Score floor);
    std::optional<Score> value_to_depth(const RootMove& move, Reach reach, Score floor);
    int proved_move(const Board& board, int discs);

    Team& m_team;
    Board m_board;
    int m_empties;
    std::vector<RootMove> m_moves;
};

// The searches to run in turn, each of which prepares the next. The last is the exact solve.
std::vector<Reach> stages_for(int empties);

// Every other depth, which prepares the last one as well as all of them do.
std::vector<Reach> stages_to_depth(int depth);

} // namespace kansosen::othello
