#include "thought.hpp"

#include "oracle.hpp"

#include <kansosen/sdk/random.hpp>

#include <chrono>
#include <cmath>
#include <span>

namespace kansosen::connect_four {
namespace {

struct Interrupted {};

struct Candidate {
    int column = 0;
    Board after;
    Opinion opinion = 0; // For the side that plays it.
    double appeal = 0;
    std::optional<Proof> proof{}; // Of `after`, and so for the other side.
    std::vector<int> replies{};

    [[nodiscard]] Score score() const { return proof ? -proof->score : 0; }
    [[nodiscard]] std::pair<Score, Opinion> worth() const { return {score(), proof ? 0 : opinion}; }
};

// Nearly normal, but never beyond three standard deviations.
double wobble(Random& random) {
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += random.fraction();
    }
    return (2 * sum) - 3;
}

class Thought {
public:
    Thought(const Board& board, const Request& request, const Plan& plan, Openings openings,
            Solver& solver, const SearchHost& host)
        : m_board(board), m_request(request), m_plan(plan), m_host(host), m_solver(solver),
          m_oracle(openings, solver), m_solver_nodes_before(solver.nodes()) {
        m_solver.set_checkpoint([this] { check_limits(); });
    }
    Thought(const Thought&) = delete;
    Thought& operator=(const Thought&) = delete;
    ~Thought() { m_solver.set_checkpoint({}); }

    Report run() {
        form_opinions();
        try {
            if (m_plan.solves(m_board)) {
                solve();
            } else {
                look_for_ends();
            }
            find_lines();
        } catch (const Interrupted&) {
            sort();
        }
        // A whim chooses the move to play, but the others go by their values.
        std::stable_sort(m_candidates.begin() + 1, m_candidates.end(),
                         [](const Candidate& one, const Candidate& other) {
                             return one.worth() > other.worth();
                         });
        Report report{.nodes = nodes()};
        for (const Candidate& candidate : reported()) {
            report.values.push_back(describe(candidate));
        }
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] std::uint64_t nodes() const {
        return m_opinion_nodes + m_solver.nodes() - m_solver_nodes_before;
    }

    void check_limits() const {
        const bool is_late = m_plan.time_ms != 0 &&
                             Clock::now() - m_start >= std::chrono::milliseconds(m_plan.time_ms);
        const bool is_spent =
            m_plan.nodes != 0 && nodes() + Solver::nodes_between_checkpoints > m_plan.nodes;
        if (is_late || is_spent || m_host.should_stop()) {
            throw Interrupted{};
        }
    }

    [[nodiscard]] bool values_all() const { return m_request.goal == KS_GOAL_VALUE_MOVES; }

    std::span<Candidate> reported() {
        return std::span(m_candidates).first(values_all() ? m_candidates.size() : 1);
    }

    // The first order breaks every tie, so it mirrors with the position.
    void form_opinions() {
        Random random(m_request.seed);
        const Style& style = m_plan.style;
        for (const int place : centre_first) {
            const int column = m_board.is_canonical() ? place : columns - 1 - place;
            const double luck = wobble(random);
            if (std::ranges::count(m_request.moves, column) == 0) {
                continue;
            }
            const Board after = m_board.after(m_board.landing(column));
            const Opinion opinion =
                style.depth == 0 ? -first_impression(after)
                                 : -judge(after.canonical(), style.depth - 1, m_opinion_nodes);
            m_candidates.push_back({.column = column,
                                    .after = after,
                                    .opinion = opinion,
                                    .appeal = opinion + (style.whim * luck)});
        }
        sort();
    }

    void sort() {
        std::ranges::stable_sort(m_candidates, std::greater(), [](const Candidate& candidate) {
            return std::pair(candidate.score(), candidate.appeal);
        });
    }

    // Results come before lengths, because they matter more if the search is cut short.
    void solve() {
        for (Candidate& candidate : m_candidates) {
            candidate.proof = m_oracle.result(candidate.after);
        }
        sort();
        const Score best_result = m_candidates.front().score();
        for (Candidate& candidate : m_candidates) {
            if (values_all() || candidate.score() == best_result) {
                candidate.proof = m_oracle.result_and_length(candidate.after);
            }
        }
        sort();
    }

    void look_for_ends() {
        for (Candidate& candidate : m_candidates) {
            if (m_plan.style.sight > 0) {
                candidate.proof = m_oracle.result_within(candidate.after, m_plan.style.sight - 1);
            }
        }
        sort();
    }

    void find_lines() {
        for (Candidate& candidate : reported()) {
            if (candidate.proof) {
                candidate.replies = m_oracle.line(candidate.after, *candidate.proof);
            }
        }
    }

    [[nodiscard]] MoveValue describe(const Candidate& candidate) const {
        MoveValue value{.move = candidate.column, .unit = KS_UNIT_HEURISTIC};
        value.line.push_back(candidate.column);
        value.line.insert(value.line.end(), candidate.replies.begin(), candidate.replies.end());
        if (!candidate.proof) {
            constexpr double three_to_one = 80;
            value.depth = static_cast<std::uint32_t>(m_plan.style.depth);
            value.value = candidate.opinion;
            value.expected = 1 / (1 + std::pow(3.0, -value.value / three_to_one));
            return value;
        }
        value.depth = static_cast<std::uint32_t>(hole_count - m_board.played);
        value.proof = KS_PROOF_MARGIN;
        value.verdict = KS_DRAW;
        if (candidate.score() != 0) {
            value.verdict = candidate.score() > 0 ? KS_WIN : KS_LOSS;
            value.expected = candidate.score() > 0 ? 1 : 0;
            value.outright = true;
        }
        if (candidate.proof->tells_length()) {
            value.distance = static_cast<std::uint32_t>(plies_to_end(m_board, candidate.score()));
        }
        return value;
    }

    const Board& m_board;
    const Request& m_request;
    const Plan& m_plan;
    const SearchHost& m_host;
    Solver& m_solver;
    Oracle m_oracle;
    Clock::time_point m_start = Clock::now();
    std::uint64_t m_solver_nodes_before;
    std::uint64_t m_opinion_nodes = 0;
    std::vector<Candidate> m_candidates;
};

} // namespace

Report think(const Board& board, const Request& request, const Plan& plan, Openings openings,
             Solver& solver, const SearchHost& host) {
    return Thought(board, request, plan, openings, solver, host).run();
}

} // namespace kansosen::connect_four
