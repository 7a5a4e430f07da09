// A Monte Carlo search tree (UCT) that also proves wins, losses and draws.
#pragma once

#include "common/forced_ends.hpp"

#include <span>

namespace kansosen::mcts {

class Tree {
public:
    Tree(const Position& root, const Request& request, const ai::ForcedEnds& ends,
         ai::Meter& meter);

    // Whether more playouts can change nothing that the request asks for.
    [[nodiscard]] bool is_settled() const;

    // One playout, which the meter counts as a node. It is dropped if the meter runs out meanwhile.
    void explore();

    [[nodiscard]] std::vector<MoveValue> values() const;

    // The root's moves that are proved to win or to lose.
    [[nodiscard]] std::vector<Move> decided_moves() const;

private:
    // A move and the position after it. Results are those of `mover`, who played the move.
    struct Node {
        Move move = 0;
        std::uint32_t visits = 0;
        std::uint32_t half_points = 0; // 2 for a win and 1 for a draw.
        std::uint32_t first_child = 0;
        std::uint16_t child_count = 0;
        std::uint8_t mover = 0;
        std::uint8_t verdict = KS_UNDECIDED; // Once proved.

        [[nodiscard]] bool is_proved() const { return verdict != KS_UNDECIDED; }
        [[nodiscard]] Outcome proved_outcome() const;
        [[nodiscard]] double expected() const;
    };

    [[nodiscard]] std::span<Node> children(const Node& node);
    [[nodiscard]] std::span<const Node> children(const Node& node) const;
    [[nodiscard]] const Node& best_child(const Node& node) const;
    [[nodiscard]] MoveValue describe(const Node& node) const;

    Node& select(const Node& node);
    Node& least_visited(const Node& node);
    void expand(Node& node, const Position& position, std::span<Move> moves);
    void try_to_prove(Node& node);
    void back_up(Outcome outcome);

    const Position& m_root;
    const bool m_values_every_move;
    const ai::ForcedEnds& m_ends;
    ai::Meter& m_meter;
    Random m_random;
    std::vector<Node> m_nodes; // The root first. Never reallocated, so pointers stay valid.
    std::vector<Node*> m_path; // Of this playout, without the root.
    Position m_position;
    Position m_scratch;
    MoveBuffer m_moves;
};

} // namespace kansosen::mcts
