// Alpha-beta search that looks less far down unpromising moves, and further down forced moves and
// extra turns. It never calls a position lost without trying every move, so a decided Score is a
// true bound all the same.
#pragma once

#include "general/knowledge/knowledge.hpp"
#include "general/table.hpp"

#include <memory>

namespace kansosen::general {

class Lookahead {
public:
    Lookahead(const Position& root, const Knowledge& knowledge, Table& table, Meter& meter);

    // For the seat to move at the root. Outside the window it is a bound. Throws OutOfBudget,
    // except at depth 0, which only evaluates the position after the move.
    Score value_of(Move move, int depth, Score alpha, Score beta);

    // Best play after the move that was last valued inside its window.
    [[nodiscard]] std::vector<Move> line_after(Move move) const;

private:
    struct Ranked {
        Score promise;
        Move move;
    };

    struct Frame {
        Position position;
        Seat mover = nobody;
        Move last_move = 0;
        bool is_listed = false;
        Mobility mobility{};
        std::optional<Score> estimate{};
        std::optional<std::uint64_t> key{};
        std::array<std::optional<Move>, 2> killers{};
        MoveBuffer moves{};
        std::vector<Ranked> ranked{};
        std::vector<Move> line{};
    };

    Frame& enter(int ply, Move move);
    void list(int ply);
    Score estimate(int ply);
    Score estimate_for(Seat seat, int ply);
    Score search_entered(int ply, int depth, Score alpha, Score beta);
    Score search(int ply, int depth, Score alpha, Score beta);
    Table::Entry search_moves(int ply, int depth, Score alpha, Score beta,
                              std::optional<Move> favourite);
    bool is_hopeless(int ply, std::size_t index, int depth, Score alpha);
    Score search_move(int ply, std::size_t index, int depth, Score alpha, Score beta);
    Score quiesce(int ply, Score alpha, Score beta);
    void rank_moves(int ply, int depth, std::optional<Move> tried);
    void reward(int ply, int depth, std::size_t index);

    const Knowledge& m_knowledge;
    Table& m_table;
    Walker m_walker;
    std::vector<std::unique_ptr<Frame>> m_frames; // One for each ply.
    MoveMemory<int> m_history;
    MoveMemory<std::optional<Move>> m_replies; // To the move before: the last that refuted it.
    int m_last_extended_ply = 0;
};

} // namespace kansosen::general
