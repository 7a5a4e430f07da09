#include "alphabeta/deepening.hpp"

#include "common/forced_ends.hpp"
#include "common/walking.hpp"

#include <span>

namespace kansosen::alphabeta {

using namespace ai;

namespace {

// Iterations smaller than this are over in an instant: not worth a report each, nor worth skipping.
constexpr std::uint64_t instant_nodes = 10'000;

bool is_settled(const Finding& finding) {
    return finding.is_proved || is_outright(finding.score);
}

} // namespace

Deepening::Deepening(const Position& root, const Request& request, const ai::Budget& budget,
                     double whim, Table& table, const SearchHost& host)
    : m_root(root), m_request(request), m_host(host), m_budget(budget), m_meter(budget, host),
      m_judge(root), m_search(root, m_judge, table, m_meter), m_random(request.seed),
      m_whim(std::min(whim * m_judge.scale(), static_cast<double>(widest_margin))) {
    for (const Move move : request.moves) {
        m_moves.push_back({.move = move, .luck = m_random.fraction()});
    }
}

void Deepening::settle_short_ends(std::uint64_t most_plays) {
    ai::ForcedEnds ends(m_root, m_meter);
    ends.deepen(m_request.moves, ai::ForcedEnds::two_moves_each, most_plays);
    for (RootMove& root : m_moves) {
        if (const ai::ForcedEnd* const end = ends.find(root.move)) {
            const Score win = outright_win_at(static_cast<int>(end->line.size()));
            root.finding = {end->verdict == KS_WIN ? win : -win, true};
            root.line = end->line;
        }
    }
}

void Deepening::run() {
    std::uint64_t next_report = 0;
    try {
        for (int depth = 1;; depth = depth_after(depth)) {
            const bool is_proved = m_request.goal == KS_GOAL_VALUE_MOVES ? value_every_move(depth)
                                                                         : find_best_move(depth);
            if (is_proved || static_cast<std::uint32_t>(depth) == m_budget.depth) {
                break;
            }
            if (m_meter.nodes() >= next_report) {
                report();
                next_report = m_meter.nodes() + instant_nodes;
            }
        }
    } catch (const OutOfBudget&) {
        if (m_moves.front().depth == 0) {
            return;
        }
    }
    report();
}

// Works on a copy, so that an unfinished iteration never leaves values of unequal depth.
bool Deepening::value_every_move(int depth) {
    std::vector<RootMove> moves = m_moves;
    for (RootMove& root : moves) {
        if (!is_settled(root.finding)) {
            root.finding = m_search.value_of(root.move, depth, -infinity);
            root.line = m_search.line_after(root.move);
        }
        root.depth = depth;
    }
    std::ranges::sort(moves, std::greater(), [](const RootMove& root) {
        return std::pair(root.finding.score, root.luck);
    });
    m_moves = std::move(moves);
    return std::ranges::all_of(m_moves, is_settled, &RootMove::finding);
}

bool Deepening::find_best_move(int depth) {
    RootMove best;
    bool is_proved = true;
    const auto adopt_best = [&] {
        const auto place = std::ranges::find(m_moves, best.move, &RootMove::move);
        *place = best;
        std::rotate(m_moves.begin(), place, place + 1);
    };
    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        const RootMove& rival = m_moves[index];
        const Score floor = index == 0 ? -infinity : score_to_beat(best, rival);
        const Finding finding = m_search.value_of(rival.move, depth, floor);
        is_proved = is_proved && finding.is_proved;
        if (finding.score > floor) {
            best = {rival.move, rival.luck, finding, m_search.line_after(rival.move), depth};
            // A move that beats the old favourite is worth playing even if the iteration is cut
            // short. A lost one is not: a move still to come may hold.
            if (index > 0 && finding.score > -narrowest_win) {
                adopt_best();
            }
        }
    }
    adopt_best();
    return is_proved || is_outright(best.finding.score);
}

// Whim sways only estimates, so it never gives up a win that the search has seen.
Score Deepening::score_to_beat(const RootMove& best, const RootMove& rival) const {
    const Score score = best.finding.score;
    const bool wins_ties = rival.luck > best.luck && !m_request.exact;
    const Score floor = wins_ties ? score - 1 : score;
    if (is_decided(score)) {
        return floor;
    }
    const auto handicap = static_cast<Score>((best.luck - rival.luck) * m_whim);
    return std::clamp(floor + handicap, -narrowest_win, widest_margin);
}

// Near the end, one search to the end costs less than the iterations that lead up to it. That does
// not hold without scores: there every win is outright, and deepening finds the short ones first.
int Deepening::depth_after(int depth) {
    if (m_budget.depth != 0 || !m_root.has_scores() || m_meter.nodes() < instant_nodes) {
        return depth + 1;
    }
    const bool is_in_reach = m_request.exact || 2 * plies_left() <= 3 * std::size_t(depth);
    return is_in_reach ? to_the_end : depth + 1;
}

// A guess: the longest of a few random games.
std::size_t Deepening::plies_left() {
    constexpr int games = 8;
    if (!m_plies_left) {
        std::size_t longest = 0;
        MoveBuffer moves;
        for (int game = 0; game < games; ++game) {
            Position position = m_root;
            longest = std::max(longest, ai::play_out(position, moves, m_random, m_meter));
        }
        m_plies_left = longest;
    }
    return *m_plies_left;
}

void Deepening::report() {
    const std::size_t count = m_request.goal == KS_GOAL_VALUE_MOVES ? m_moves.size() : 1;
    Report report{.nodes = m_meter.nodes()};
    std::size_t longest_line = 0;
    for (const RootMove& root : std::span(m_moves).first(count)) {
        report.values.push_back(m_judge.describe(root.finding, root.line));
        longest_line = std::max(longest_line, root.line.size());
    }
    const int depth = m_moves.front().depth;
    for (MoveValue& value : report.values) {
        value.depth = static_cast<std::uint32_t>(depth == to_the_end ? longest_line : depth);
        value.depth = std::max(value.depth, value.distance);
    }
    m_host.report(report);
}

} // namespace kansosen::alphabeta
