// Searches to the end of the game, leaving nothing out.
#pragma once

#include "general/table.hpp"
#include "general/task.hpp"

namespace kansosen::general {

// Anything may throw OutOfBudget. What is in the table then still holds.
class Solver {
public:
    // `plies_left` is a guess, which affects only the speed. Threads that share a table should
    // differ in `variety`, so that they try moves in different orders.
    Solver(const Task& task, Table& table, Meter& meter, std::size_t plies_left,
           std::uint64_t variety = 0);

    void charge_to(Meter& meter) { m_walker.charge_to(meter); }

    // Whether the line, which starts at the root, is worth `target` to the seat that moves there:
    // a lower bound of at least that much, or else an upper bound below it.
    Score test(std::span<const Move> line, Score target);

    // Adds best play to a line whose worth is exactly `score`.
    void extend(std::vector<Move>& line, Score score);

private:
    struct Ranked {
        Score promise;
        Move move;
    };

    struct Frame {
        Position position;
        Seat mover = nobody;
        MoveBuffer moves{};
        std::vector<Ranked> ranked{};
    };

    const Frame& enter(int ply, Move move);
    Score test_for(Seat seat, int ply, Score target);
    Score test_position(int ply, Score target);
    Table::Entry test_ranked(int ply, Score target, std::optional<Move> favourite);
    void reward(int ply, const Table::Entry& best);
    Score test_in_order(int ply, Score target);
    std::optional<Table::Entry> rank_moves(int ply, Score target, std::optional<Move> tried);
    Score promise_of_entered(int ply);

    const Knowledge& m_knowledge;
    Table& m_table;
    Walker m_walker;
    int m_plies_left;
    std::uint64_t m_variety;
    bool m_evaluates; // Whether a cheap evaluation ranks the moves. Otherwise their history does.
    std::vector<std::unique_ptr<Frame>> m_frames; // One for each ply.
    MoveBuffer m_replies;
    MoveMemory<int> m_history;
};

} // namespace kansosen::general
