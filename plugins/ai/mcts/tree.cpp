#include "mcts/tree.hpp"

#include "common/walking.hpp"

#include <cmath>
#include <tuple>

namespace kansosen::mcts {
namespace {

// 10 MB, of which only the part in use is touched. A full tree goes on refining its values.
constexpr std::size_t most_nodes = std::size_t{1} << 19;

// Twice this still fits Node::half_points.
constexpr std::uint32_t most_playouts = 2'000'000'000;

// UCB1's constant for results from 0 to 1: half of the theory's √2, to look deeper. Not tuned.
constexpr double exploration = 0.7;

std::uint32_t half_points_of(ks_verdict verdict) {
    if (verdict == KS_DRAW) {
        return 1;
    }
    return verdict == KS_WIN ? 2 : 0;
}

} // namespace

Outcome Tree::Node::proved_outcome() const {
    if (verdict == KS_DRAW) {
        return Outcome::draw();
    }
    return {.winner = verdict == KS_WIN ? mover : 1 - mover};
}

// Counts one imagined draw, so that only a proof is ever certain.
double Tree::Node::expected() const {
    return is_proved() ? half_points_of(verdict) / 2.0 : (half_points + 1.0) / (2.0 * visits + 2);
}

Tree::Tree(const Position& root, const Request& request, const ai::ForcedEnds& ends,
           ai::Meter& meter)
    : m_root(root), m_values_every_move(request.goal == KS_GOAL_VALUE_MOVES), m_ends(ends),
      m_meter(meter), m_random(request.seed), m_position(root), m_scratch(root) {
    m_nodes.reserve(most_nodes);
    std::vector<Move> moves = request.moves;
    expand(m_nodes.emplace_back(), root, moves);
    for (Node& child : children(m_nodes.front())) {
        if (const ai::ForcedEnd* const end = ends.find(child.move)) {
            child.verdict = static_cast<std::uint8_t>(end->verdict);
        }
    }
    try_to_prove(m_nodes.front());
}

std::span<Tree::Node> Tree::children(const Node& node) {
    return std::span(m_nodes).subspan(node.first_child, node.child_count);
}

std::span<const Tree::Node> Tree::children(const Node& node) const {
    return std::span(m_nodes).subspan(node.first_child, node.child_count);
}

bool Tree::is_settled() const {
    const Node& root = m_nodes.front();
    return root.visits == most_playouts ||
           (root.is_proved() &&
            (!m_values_every_move || std::ranges::all_of(children(root), &Node::is_proved)));
}

void Tree::explore() {
    Node& root = m_nodes.front();
    // UCT neglects bad moves, so when each needs a value, half of the playouts are shared evenly.
    Node* node = m_values_every_move && root.visits % 2 == 0 ? &least_visited(root) : &select(root);
    m_position.become_after(m_root, node->move);
    m_path.assign(1, node);
    while (true) {
        m_meter.step();
        if (node->child_count == 0 && node->visits > 0) {
            ai::list_moves(m_position, m_path.size(), m_moves);
            expand(*node, m_position, {m_moves.begin(), m_moves.end()});
        }
        if (node->child_count == 0 || node->is_proved()) {
            break;
        }
        node = &select(*node);
        m_position.play(node->move);
        m_path.push_back(node);
    }

    if (node->is_proved()) {
        back_up(node->proved_outcome());
        return;
    }
    ai::play_out(m_position, m_moves, m_random, m_meter);
    if (m_position.is_over()) {
        back_up(m_position.outcome());
    }
}

// Only among the children that are not proved, of which there must be one.
Tree::Node& Tree::select(const Node& node) {
    const double curiosity = exploration * std::sqrt(std::log(node.visits + 1.0));
    Node* best = children(node).data();
    double best_bound = -1;
    for (Node& child : children(node)) {
        if (child.is_proved()) {
            continue;
        }
        if (child.visits == 0) {
            return child;
        }
        const double bound = child.expected() + curiosity / std::sqrt(child.visits);
        if (bound > best_bound) {
            best_bound = bound;
            best = &child;
        }
    }
    return *best;
}

Tree::Node& Tree::least_visited(const Node& node) {
    const std::span<Node> all = children(node);
    return *std::ranges::min_element(
        all, {}, [](const Node& child) { return std::pair(child.is_proved(), child.visits); });
}

// Does nothing if the tree is full.
void Tree::expand(Node& node, const Position& position, std::span<Move> moves) {
    if (m_nodes.size() + moves.size() > most_nodes) {
        return;
    }
    const Seat mover = position.to_move();
    node.first_child = static_cast<std::uint32_t>(m_nodes.size());
    node.child_count = static_cast<std::uint16_t>(moves.size());
    m_random.shuffle(moves);
    for (const Move move : moves) {
        m_scratch.become_after(position, move);
        m_meter.step();
        const ks_verdict verdict =
            m_scratch.is_over() ? m_scratch.outcome().verdict_for(mover) : KS_UNDECIDED;
        m_nodes.push_back({.move = move,
                           .mover = static_cast<std::uint8_t>(mover),
                           .verdict = static_cast<std::uint8_t>(verdict)});
    }
    try_to_prove(node);
}

// One winning move proves a position, and so does knowing all of them.
void Tree::try_to_prove(Node& node) {
    const Node& best = best_child(node);
    if (best.verdict == KS_WIN || std::ranges::all_of(children(node), &Node::is_proved)) {
        node.verdict = static_cast<std::uint8_t>(best.proved_outcome().verdict_for(node.mover));
    }
}

void Tree::back_up(Outcome outcome) {
    for (std::size_t index = m_path.size(); index-- > 0;) {
        Node& node = *m_path[index];
        Node& parent = index > 0 ? *m_path[index - 1] : m_nodes.front();
        ++node.visits;
        node.half_points += half_points_of(outcome.verdict_for(node.mover));
        if (node.is_proved()) {
            try_to_prove(parent);
        }
        // Proved draws are never selected, but the mover would take one rather than a worse move.
        if (node.expected() < 0.5 &&
            std::ranges::count(children(parent), KS_DRAW, &Node::verdict) != 0) {
            outcome = Outcome::draw();
        }
    }
    ++m_nodes.front().visits;
    m_meter.count_node();
}

// A proved win, or else the most visited open move unless a proved draw promises more. If all is
// lost, the move that took longest to refute.
const Tree::Node& Tree::best_child(const Node& node) const {
    const std::span<const Node> all = children(node);
    const auto win = std::ranges::find(all, KS_WIN, &Node::verdict);
    if (win != all.end()) {
        return *win;
    }
    const Node& favourite = *std::ranges::max_element(all, {}, [](const Node& child) {
        return std::tuple(!child.is_proved(), child.visits, child.half_points);
    });
    const auto draw = std::ranges::find(all, KS_DRAW, &Node::verdict);
    return draw != all.end() && favourite.expected() < 0.5 ? *draw : favourite;
}

MoveValue Tree::describe(const Node& node) const {
    MoveValue value{.move = node.move,
                    .unit = KS_UNIT_PROBABILITY,
                    .proof = node.is_proved() ? KS_PROOF_OUTCOME : KS_PROOF_ESTIMATE,
                    .verdict = node.verdict,
                    .value = node.expected(),
                    .expected = node.expected(),
                    .line = {node.move}};
    for (const Node* last = &node; last->child_count != 0;) {
        last = &best_child(*last);
        value.line.push_back(last->move);
    }
    const bool is_decided = node.verdict == KS_WIN || node.verdict == KS_LOSS;
    const ai::ForcedEnd* const end = m_ends.find(node.move);
    if (end != nullptr) {
        value.line = end->line;
        value.distance = static_cast<std::uint32_t>(end->line.size());
    }
    // Without scores every win is outright.
    if (end != nullptr || (is_decided && !m_root.has_scores())) {
        value.proof = KS_PROOF_MARGIN;
        value.outright = true;
    }
    value.depth = static_cast<std::uint32_t>(value.line.size());
    return value;
}

std::vector<Move> Tree::decided_moves() const {
    std::vector<Move> moves;
    for (const Node& child : children(m_nodes.front())) {
        if (child.verdict == KS_WIN || child.verdict == KS_LOSS) {
            moves.push_back(child.move);
        }
    }
    return moves;
}

std::vector<MoveValue> Tree::values() const {
    const Node& root = m_nodes.front();
    if (!m_values_every_move) {
        return {describe(best_child(root))};
    }
    std::vector<MoveValue> values;
    for (const Node& child : children(root)) {
        values.push_back(describe(child));
    }
    // Of proved wins the shortest comes first, and otherwise the longest line. An end at an unknown
    // distance is further off than any other.
    std::ranges::sort(values, std::greater(), [](const MoveValue& value) {
        const auto length =
            static_cast<int>(value.depth) + (value.distance == 0 ? KS_MAX_PLIES : 0);
        return std::tuple(value.expected, value.verdict == KS_WIN ? -length : length, value.move);
    });
    return values;
}

} // namespace kansosen::mcts
