// Monte Carlo tree search. A move is judged by its own playouts, and until it has enough of them by
// those in which it was played later (all moves as first). A new node takes those over from the
// seat's last turn, much as GRAVE does. Wins and losses are proved as they are met.
#pragma once

#include "general/sampling/playouts.hpp"
#include "general/task.hpp"

namespace kansosen::general {

class Tree {
public:
    // A move, and the position after it. Rewards are for the seat that plays it.
    struct Node {
        Move move = 0;
        MoveName name = 0;
        std::uint32_t first_child = 0;
        float visits = 0;
        float rewards = 0;
        float later_visits = 0;
        float later_rewards = 0;
        std::uint16_t child_count = 0;
        std::uint8_t seat = 0;
        std::uint8_t verdict = KS_UNDECIDED;

        [[nodiscard]] bool is_proved() const { return verdict != KS_UNDECIDED; }
    };

    Tree(const Task& task, std::uint64_t seed, std::size_t most_nodes, Meter& meter);

    // Whether more playouts can change nothing.
    [[nodiscard]] bool is_settled() const;

    // One playout.
    void explore();

    // In the order of the task's moves.
    [[nodiscard]] std::span<const Node> moves() const { return children(m_nodes.front()); }

    [[nodiscard]] static float estimate(const Node& node);
    [[nodiscard]] std::vector<Move> line_from(const Node& node) const;

private:
    [[nodiscard]] std::span<const Node> children(const Node& node) const;
    std::span<Node> children(const Node& node);
    Node& descend();
    Node& select_at_root();
    Node& select(const Node& parent);
    void expand(Node& node, std::span<const Move> moves);
    void note_namesakes(Seat seat);
    void try_to_prove(Node& node);
    float play_out(Node& leaf);
    void back_up(float reward);

    const Task& m_task;
    std::size_t m_most_nodes;
    Walker m_walker;
    Random m_random;
    Trail m_trail;
    Playouts m_playouts;
    std::vector<Node> m_nodes; // Never moved. The first is the root.
    std::vector<Node*> m_path; // From the root.
    Position m_position;
    Position m_scratch;
    MoveBuffer m_moves;
    MoveMemory<std::uint32_t> m_last_playout; // In which the move was played.
    MoveMemory<std::uint32_t> m_namesakes;    // The move's node at the seat's last turn.
    std::uint32_t m_playout = 0;
};

} // namespace kansosen::general
