// Principal variation search below the root. It prunes nothing that could change a value, so what
// it finds in finished games is proved.
#pragma once

#include "alphabeta/judge.hpp"
#include "alphabeta/table.hpp"
#include "common/budget.hpp"

#include <memory>

namespace kansosen::alphabeta {

// Thrown through the search once the meter is spent.
struct OutOfBudget : std::exception {};

class TreeSearch {
public:
    TreeSearch(const Position& root, const Judge& judge, Table& table, ai::Meter& meter);

    // The move's worth to the side that plays it at the root, if that is above `floor`. Otherwise
    // an upper bound. `depth` counts the move itself. Depth 1 ends early only if the host asks.
    Finding value_of(Move move, int depth, Score floor);

    // Best play after a value_of() above its floor, up to the position that gave the value. So the
    // line of a proof runs to the end of the game.
    [[nodiscard]] std::vector<Move> line_after(Move move) const;

private:
    struct Window {
        Score alpha;
        Score beta;

        [[nodiscard]] bool is_null() const { return alpha + 1 == beta; }
    };

    struct Candidate {
        Score promise;
        Move move;
    };

    // One for each ply, reused by every node at that ply.
    struct Frame {
        Position position;
        Seat mover = nobody;
        MoveBuffer moves{};
        std::vector<Candidate> candidates{};
        std::vector<Move> line{};
        std::optional<Move> killer{}; // The last move to cause a cut-off at this ply.
    };

    struct Choice {
        Finding finding;
        Move move;
    };

    static constexpr std::size_t history_size = 4096;

    Frame& enter(int ply, Move move);
    Finding search_move(int ply, Move move, int depth, Window window);
    Finding scout_move(int ply, Move move, int depth, Window window);
    Finding search_position(int ply, int depth, Window window);
    Choice search_moves(int ply, int depth, Window window, std::optional<Move> favourite);
    void order_moves(int ply, int depth, std::size_t first);
    Score promise_of(int ply, Move move, int depth);
    Score& history_of(Seat mover, Move move);

    const Judge& m_judge;
    Table& m_table;
    ai::Meter& m_meter;
    const ks_hash_extension* m_hash;
    std::vector<std::unique_ptr<Frame>> m_frames;
    std::vector<Score> m_history; // How often and how deep each move caused a cut-off.
    MoveBuffer m_replies;
    bool m_must_finish = false;
};

} // namespace kansosen::alphabeta
