#include "trainer/proofs.hpp"

#include "search/ordering.hpp"
#include "search/team.hpp"

#include <cmath>

namespace kansosen::othello {
namespace {

constexpr int root_empties = 20;
constexpr int most_tried_empties = 14;
constexpr int fewest_tried_empties = 8;

// The mover is thought to pass the threshold.
struct Claim {
    Board board;
    int threshold;
};

// Each level is an even sample of the level above's successors, so nodes occur as often as they do
// in a search.
class ProofWalk {
public:
    explicit ProofWalk(const Network& network) : m_team(network, path_named("auto"), 1U << 20U) {}

    void add_root(const Sample& sample) {
        const int discs = sample.score / (2 * per_disc) * 2;
        m_claims[root_empties].push_back({sample.board(), discs - 1});
        add_replies(sample.board(), -discs - 1);
    }

    void descend(int empties, std::size_t followed, std::size_t tried,
                 std::vector<ProofNode>& out) {
        std::vector<Claim> claims = std::move(m_claims[empties]);
        m_random.shuffle(claims);
        claims.resize(std::min(claims.size(), std::max(followed, tried)));
        for (std::size_t i = 0; i < claims.size(); ++i) {
            ProofNode node = moves_of(claims[i], i < tried);
            if (const std::optional<Board> chosen = likely_choice(node, claims[i].threshold)) {
                add_replies(*chosen, claims[i].threshold);
                if (i < tried && node.moves.size() > 1) {
                    out.push_back(std::move(node));
                }
            }
        }
    }

private:
    void add_replies(const Board& board, int threshold) {
        for (Bitboard left = board.moves(); left != 0;) {
            m_claims[empties_of(board) - 1].push_back({board.after(pop_square(left)), threshold});
        }
    }

    ProofNode moves_of(const Claim& claim, bool tries) {
        ProofNode node{claim.board, {}};
        for (Bitboard left = claim.board.moves(); left != 0;) {
            node.moves.push_back({static_cast<std::uint8_t>(pop_square(left)), true, 0});
        }
        if (tries) {
            // Later moves gain from what earlier ones left in the table.
            m_random.shuffle(node.moves);
            for (TriedMove& move : node.moves) {
                m_team.begin(1, {});
                move.passes = m_team.test(claim.board.after(move.square), certain,
                                          -claim.threshold) < -claim.threshold;
                move.nodes = static_cast<float>(m_team.nodes() + 1);
            }
        }
        return node;
    }

    std::optional<Board> likely_choice(const ProofNode& node, int threshold) {
        std::optional<Board> chosen;
        Score most = 0;
        for (const TriedMove& move : node.moves) {
            const Board after = node.board.after(move.square);
            const Score promise =
                empties_of(after) < fewest_tried_empties + 2
                    ? last_promise(move.square, after, after.moves(), odd_quadrants(node.board))
                    : informed_promise(after, after.moves(),
                                       -m_team.evaluate(after) - threshold * per_disc);
            if (move.passes && (!chosen || promise > most)) {
                chosen = after;
                most = promise;
            }
        }
        return chosen;
    }

    Team m_team;
    Random m_random{1};
    std::array<std::vector<Claim>, root_empties + 1> m_claims; // By empty squares.
};

} // namespace

std::vector<ProofNode> sample_proofs(const Network& network, const std::vector<Sample>& samples,
                                     int count) {
    ProofWalk walk(network);
    for (const Sample& sample : samples) {
        if (empties_of(sample.board()) == root_empties && std::abs(sample.score) < 12 * per_disc) {
            walk.add_root(sample);
        }
    }
    std::vector<ProofNode> nodes;
    for (int empties = root_empties; empties >= fewest_tried_empties; --empties) {
        const double share =
            empties > most_tried_empties ? 0 : std::pow(0.6, empties - fewest_tried_empties);
        walk.descend(empties, static_cast<std::size_t>(count) / 6,
                     static_cast<std::size_t>(share * count), nodes);
    }
    return nodes;
}

} // namespace kansosen::othello
