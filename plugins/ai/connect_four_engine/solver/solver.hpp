// Proves scores by null-window search.
#pragma once

#include "ordering.hpp"
#include "table.hpp"

#include <functional>

namespace kansosen::connect_four {

class Solver {
public:
    // It may end the search by throwing, which leaves the solver fit for use.
    using Checkpoint = std::function<void()>;
    static constexpr std::uint32_t nodes_between_checkpoints = 256;

    explicit Solver(std::size_t table_bytes) : m_table(table_bytes) {}

    void set_checkpoint(Checkpoint checkpoint) { m_checkpoint = std::move(checkpoint); }

    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }

    // Whether the score is `target` or more. Here and below, the game may be over.
    bool reaches(const Board& board, Score target) { return bound(board, target) >= target; }

    // The score, as rounded() gives it.
    Score solve(const Board& board, Score least_exact = 1);

    // The score if it is `least` or further from a draw, or else 0.
    Score solve_if_quick(const Board& board, Score least);

private:
    struct Child {
        Holes move;
        Holes threats; // Of the side that moved.
        Holes replies; // The safe ones.
        Fingerprint print;
        int rank;
    };

    struct Children {
        std::array<Child, columns> items;
        int size = 0;

        Child* begin() { return items.data(); }
        Child* end() { return items.data() + size; }
    };

    // These three return a lower bound on the score if it reaches `target`, or else an upper one.
    Score bound(const Board& board, Score target);
    // The mover cannot win at once, and `moves` are the safe ones, of which there is at least one.
    Score search(const Board& board, Holes moves, const Fingerprint& print, Score target);
    Score search_children(const Board& board, Children& children, Score target);

    void sort(const Board& board, Children& children) const;

    Table m_table;
    History m_history;
    Checkpoint m_checkpoint;
    std::uint64_t m_nodes = 0;
};

} // namespace kansosen::connect_four
