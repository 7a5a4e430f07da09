#include "general/sampling/tree.hpp"

#include <cmath>

namespace kansosen::general {
namespace {

// Beyond this, a float no longer counts in ones.
constexpr float most_visits = 16e6;

// How many of a move's own playouts those in which it came later can be worth at most, and how
// many it inherits. Halving or doubling any of these four made no clear difference in matches.
constexpr float trust_in_later = 200;
constexpr float inherited_visits = 6;
constexpr float exploration = 0.15F;
constexpr float visits_to_expand = 2;

float reward_of(ks_verdict verdict) {
    if (verdict == KS_DRAW) {
        return 0.5;
    }
    return verdict == KS_WIN ? 1 : 0;
}

ks_verdict for_the_other_seat(ks_verdict verdict) {
    if (verdict == KS_DRAW) {
        return verdict;
    }
    return verdict == KS_WIN ? KS_LOSS : KS_WIN;
}

} // namespace

Tree::Tree(const Task& task, std::uint64_t seed, std::size_t most_nodes, Meter& meter)
    : m_task(task), m_most_nodes(most_nodes), m_walker(task.root.game(), meter), m_random(seed),
      m_playouts(task.root, m_walker, m_random, m_trail), m_position(task.root),
      m_scratch(task.root) {
    m_nodes.reserve(most_nodes);
    expand(m_nodes.emplace_back(), task.moves);
}

std::span<Tree::Node> Tree::children(const Node& node) {
    return std::span(m_nodes).subspan(node.first_child, node.child_count);
}

std::span<const Tree::Node> Tree::children(const Node& node) const {
    return std::span(m_nodes).subspan(node.first_child, node.child_count);
}

bool Tree::is_settled() const {
    const Node& root = m_nodes.front();
    return root.visits >= most_visits ||
           (root.is_proved() &&
            (!m_task.values_every_move || std::ranges::all_of(moves(), &Node::is_proved)));
}

void Tree::explore() {
    Node& leaf = descend();
    const float reward = leaf.is_proved() ? 0 : play_out(leaf);
    if (leaf.is_proved()) {
        back_up(leaf.seat == 0 ? reward_of(leaf.verdict) : 1 - reward_of(leaf.verdict));
    } else if (m_position.is_over()) {
        back_up(reward);
    }
}

Tree::Node& Tree::descend() {
    // As the tree fills, a leaf has to earn its children.
    const auto crowding = static_cast<float>(m_nodes.size()) / static_cast<float>(m_most_nodes);
    const float visits_needed = visits_to_expand + 200 * crowding * crowding;
    m_path.assign(1, &m_nodes.front());
    m_trail.clear();
    for (Node* node = &select_at_root();; node = &select(*node)) {
        m_walker.play(m_position, m_trail.steps().empty() ? m_task.root : m_position, node->move);
        m_walker.meter().count_nodes(m_path.back()->child_count / 4);
        m_path.push_back(node);
        m_trail.add(node->move, node->seat);
        if (!node->is_proved() && m_position.is_over()) {
            node->verdict = static_cast<std::uint8_t>(m_position.outcome().verdict_for(node->seat));
        }
        if (!node->is_proved() && node->child_count == 0 && node->visits + 0.5F >= visits_needed) {
            m_walker.list(m_position, m_trail.steps().size(), m_moves);
            m_random.shuffle(m_moves);
            expand(*node, {m_moves.begin(), m_moves.end()});
        }
        if (node->is_proved() || node->child_count == 0) {
            return *node;
        }
    }
}

float Tree::estimate(const Node& node) {
    if (node.is_proved()) {
        return reward_of(node.verdict);
    }
    const float share = trust_in_later / (trust_in_later + node.later_visits);
    return (node.rewards + share * node.later_rewards) / (node.visits + share * node.later_visits);
}

// When each move needs a value, half of the playouts are shared evenly, and all among a few moves.
Tree::Node& Tree::select_at_root() {
    constexpr std::size_t few_moves = 5;
    Node& root = m_nodes.front();
    const std::span<Node> all = children(root);
    if (m_task.values_every_move) {
        Node& neglected = *std::ranges::min_element(
            all, {}, [](const Node& node) { return std::pair(node.is_proved(), node.visits); });
        if (m_playout % 2 == 0 || all.size() <= few_moves || root.is_proved()) {
            return neglected;
        }
        Node& favourite = select(root);
        return favourite.is_proved() ? neglected : favourite;
    }
    return select(root);
}

Tree::Node& Tree::select(const Node& parent) {
    const float curiosity = exploration * std::sqrt(std::log(parent.visits + 1));
    Node* best = children(parent).data();
    float best_urgency = -1;
    for (Node& child : children(parent)) {
        float urgency = child.verdict == KS_DRAW ? 0.5F : -1;
        if (!child.is_proved()) {
            urgency = estimate(child) + curiosity / std::sqrt(child.visits + 1);
        }
        if (urgency > best_urgency) {
            best = &child;
            best_urgency = urgency;
        }
    }
    return *best;
}

// For the node at the end of the path. Does nothing if the tree is full.
void Tree::expand(Node& node, std::span<const Move> moves) {
    if (m_nodes.size() + moves.size() > m_most_nodes) {
        return;
    }
    const Seat seat = m_position.to_move();
    note_namesakes(seat);
    node.first_child = static_cast<std::uint32_t>(m_nodes.size());
    node.child_count = static_cast<std::uint16_t>(moves.size());
    for (const Move move : moves) {
        const MoveName name = m_trail.name_of(move);
        const Node& namesake = m_nodes[std::exchange(m_namesakes(seat, name), 0)];
        const float merit = namesake.name == name && namesake.later_visits > 0
                                ? namesake.later_rewards / namesake.later_visits
                                : m_playouts.merit(seat, name);
        Node child{.move = move,
                   .name = name,
                   .later_visits = inherited_visits,
                   .later_rewards = inherited_visits * merit,
                   .seat = static_cast<std::uint8_t>(seat)};
        if (m_task.knowledge.ends_suddenly || m_path.empty()) {
            m_walker.play(m_scratch, m_position, move);
            if (m_scratch.is_over()) {
                child.verdict = static_cast<std::uint8_t>(m_scratch.outcome().verdict_for(seat));
            }
        }
        m_nodes.push_back(child);
    }
    try_to_prove(node);
}

void Tree::note_namesakes(Seat seat) {
    const auto last_turn = std::find_if(m_path.rbegin(), m_path.rend(), [&](const Node* earlier) {
        return earlier->child_count != 0 && m_nodes[earlier->first_child].seat == seat;
    });
    if (last_turn != m_path.rend()) {
        for (const Node& earlier : children(**last_turn)) {
            m_namesakes(seat, earlier.name) = static_cast<std::uint32_t>(&earlier - m_nodes.data());
        }
    }
}

// One winning move proves a position, and so does knowing all of them.
void Tree::try_to_prove(Node& node) {
    const std::span<const Node> all = children(node);
    const auto has = [&](ks_verdict verdict) {
        return std::ranges::find(all, verdict, &Node::verdict) != all.end();
    };
    ks_verdict verdict = KS_WIN;
    if (!has(KS_WIN)) {
        if (has(KS_UNDECIDED)) {
            return;
        }
        verdict = has(KS_DRAW) ? KS_DRAW : KS_LOSS;
    }
    node.verdict =
        static_cast<std::uint8_t>(all[0].seat == node.seat ? verdict : for_the_other_seat(verdict));
}

// Gives seat 0's reward. A narrow win by the scores had luck in it, so it counts for a little less.
float Tree::play_out(Node& leaf) {
    const std::size_t first = m_trail.steps().size();
    m_playouts.finish(m_position);
    const Outcome outcome = m_position.is_over() ? m_position.outcome() : Outcome::draw();
    if (outcome.winner == nobody) {
        return 0.5;
    }
    if (m_trail.steps().size() == first + 1 && outcome.winner == m_trail.steps().back().seat) {
        leaf.verdict = static_cast<std::uint8_t>(outcome.verdict_for(leaf.seat));
    }
    const auto margin = static_cast<float>(ai::magnitude(ai::lead_of(0, m_position)));
    const float doubt = outcome.outright ? 0 : 1 / (4 + margin);
    return outcome.winner == 0 ? 1 - doubt : doubt;
}

void Tree::back_up(float reward) {
    ++m_playout;
    m_playouts.learn(reward);
    std::size_t marked = m_trail.steps().size();
    for (std::size_t ply = m_path.size() - 1; ply-- > 0;) {
        for (; marked > ply; --marked) {
            m_last_playout(m_trail.steps()[marked - 1].seat, m_trail.steps()[marked - 1].name) =
                m_playout;
        }
        Node& played = *m_path[ply + 1];
        const float own = played.seat == 0 ? reward : 1 - reward;
        played.visits += 1;
        played.rewards += own;
        for (Node& sibling : children(*m_path[ply])) {
            const float count = m_last_playout(sibling.seat, sibling.name) == m_playout ? 1 : 0;
            sibling.later_visits += count;
            sibling.later_rewards += count * own;
        }
        if (played.is_proved()) {
            try_to_prove(*m_path[ply]);
        }
    }
    m_nodes.front().visits += 1;
}

std::vector<Move> Tree::line_from(const Node& node) const {
    std::vector<Move> line{node.move};
    for (const Node* last = &node; last->child_count != 0;) {
        // A proved node's line keeps to its result.
        const bool is_proved = last->is_proved();
        last = &*std::ranges::max_element(children(*last), {}, [&](const Node& child) {
            const bool is_lost = child.verdict == KS_LOSS;
            const float rank = is_lost ? 0 : 0.5F;
            return std::pair(is_proved && child.is_proved() ? reward_of(child.verdict) : rank,
                             child.visits);
        });
        if (last->visits == 0 && !last->is_proved()) {
            break;
        }
        line.push_back(last->move);
    }
    return line;
}

} // namespace kansosen::general
