#include "general/thought.hpp"

#include "common/forced_ends.hpp"
#include "general/allowance.hpp"
#include "general/choice.hpp"
#include "general/knowledge/study.hpp"
#include "general/lookahead/deepening.hpp"
#include "general/sampling/sampling.hpp"
#include "general/solver/proofs.hpp"

namespace kansosen::general {
namespace {

constexpr std::uint32_t longest_study_ms = 150; // The fit that follows takes up to 30 more.
constexpr std::uint64_t nodes_in_a_millisecond = 15'000; // Roughly. It only sizes the work.

// An analyst's proofs matter more than its estimates, and are possible in few of a game's
// positions. So they get so many times the budget, up to a limit.
constexpr std::uint64_t proof_factor = 25;
constexpr std::uint64_t most_proof_nodes = 16'000'000;

Knowledge study(const Position& root, const Request& request, const SearchHost& host) {
    const bool is_timed = request.time_ms != 0 || plays_by_level(request);
    Meter meter({.time_ms = is_timed ? longest_study_ms : 0}, host);
    return knowledge_of(root.game(), request.start.empty() ? root.text() : request.start, meter);
}

class Thought {
public:
    Thought(const Position& root, const Request& request, const SearchHost& host, Table& table)
        : m_root(root), m_request(request), m_host(host), m_table(table),
          m_style(style_for(request)), m_knowledge(study(root, request, host)),
          m_budget(budget_for(request, m_knowledge)), m_meter(m_budget, host),
          m_side_meter({.time_ms = m_budget.time_ms}, host), m_random(request.seed),
          m_open(request.moves) {
        m_random.shuffle(m_open);
    }

    void run() {
        ai::ForcedEnds ends(m_root, m_side_meter);
        const bool is_analyst = ai::wants_forced_ends(m_request);
        const std::uint64_t plays = ai::plays_for(m_budget, review_nodes);
        if (is_analyst) {
            take_first_look();
            ends.deepen(m_request.moves, ai::ForcedEnds::two_moves_each, plays);
            settle(forced_values(ends, m_open));
        }
        const bool is_solved = m_style.doubt == 0 && prove(is_analyst);
        Values values = is_solved ? m_proved : with_proofs(estimate(m_meter));
        if (is_analyst || (values.front().verdict == KS_LOSS && m_style.care == 1)) {
            find_distances(ends, values, is_analyst ? plays / 8 : expected_nodes() / 4 + 1000);
        }
        if (!is_solved) {
            choose(values);
        }
        report(std::move(values), 0);
    }

private:
    [[nodiscard]] bool values_every_move() const { return m_request.goal == KS_GOAL_VALUE_MOVES; }

    [[nodiscard]] std::uint64_t expected_nodes() const {
        const std::uint64_t by_clock = m_budget.time_ms * nodes_in_a_millisecond;
        const std::uint64_t nodes = m_budget.nodes != 0 ? m_budget.nodes : by_clock;
        return nodes != 0 ? nodes : analysis_budget.nodes;
    }

    [[nodiscard]] Task task() const {
        return {.root = m_root,
                .knowledge = m_knowledge,
                .moves = m_open,
                .values_every_move = values_every_move() || m_style.doubt > 0,
                .wants_variety = plays_by_level(m_request),
                .depth = m_budget.depth,
                .seed = m_request.seed,
                .threads = threads_for(m_request)};
    }

    // Someone may be watching a long analysis, and proofs report nothing until they are done.
    void take_first_look() {
        if (expected_nodes() > 4 * review_nodes) {
            Meter glance = m_meter.at_most(review_nodes / 8);
            Values values = with_proofs(estimate(glance));
            m_meter.add(glance);
            report(std::move(values), 0);
        }
    }

    // Whether that answers the request.
    bool prove(bool is_analyst) {
        // With the game's own evaluation, lookahead finds a best move sooner than the solver does.
        const bool leaves_it =
            m_budget.depth != 0 || (m_knowledge.evaluator.is_given() && !values_every_move());
        if (m_open.empty() || (leaves_it && !m_request.exact)) {
            return m_open.empty();
        }
        // An exact request leaves a little for estimates, in case its limit cuts it short.
        const double share = m_request.exact ? 0.95 : 0.5;
        std::uint64_t nodes = expected_nodes() / 2;
        const bool has_allowance = is_analyst && m_budget.nodes != 0;
        if (has_allowance) {
            nodes = std::max(nodes, std::min(m_budget.nodes, most_proof_nodes / proof_factor) *
                                        proof_factor);
        }
        Meter& payer = has_allowance ? m_side_meter : m_meter;
        Meter meter = payer.part(share, share).at_most(has_allowance ? nodes : UINT64_MAX);
        Proofs proofs = prove_endgame(task(), m_table, meter, m_request.exact ? UINT64_MAX : nodes);
        payer.add(meter);
        if (proofs.is_complete && !values_every_move()) {
            m_proved = {proofs.values.front()};
            return true;
        }
        // If all is lost but no loss is measured, the estimating search finds the best resistance.
        if (values_every_move() || proofs.values.size() < m_open.size()) {
            settle(std::move(proofs.values));
        }
        return m_open.empty();
    }

    void settle(Values proved) {
        for (MoveValue& value : proved) {
            std::erase(m_open, value.move);
            m_proved.push_back(std::move(value));
        }
        sort_best_first(m_proved);
    }

    Values estimate(Meter& meter) {
        Task asked = task();
        asked.on_progress = [&](const Values& values, std::uint64_t nodes) {
            report(with_proofs(values), nodes);
        };
        if (m_knowledge.method == Method::sampling) {
            return sample(asked, meter);
        }
        // Play by the clock does not repeat anyway, so it may build on the moves before.
        constexpr std::uint64_t moves_kept = 8;
        if (m_budget.nodes == 0 && m_budget.depth == 0 && !m_request.exact) {
            m_table.begin(moves_kept * expected_nodes(),
                          Walker::key_of(m_root.game().id + m_request.start) + m_budget.time_ms);
        } else {
            m_table.begin(expected_nodes());
        }
        return look_ahead(asked, m_table, meter);
    }

    [[nodiscard]] Values with_proofs(Values estimates) const {
        const bool proof_is_better =
            !m_proved.empty() && m_proved.front().expected > estimates.front().expected;
        estimates.insert(proof_is_better ? estimates.begin() : estimates.end(), m_proved.begin(),
                         m_proved.end());
        if (values_every_move()) {
            sort_best_first(estimates);
        }
        return estimates;
    }

    [[nodiscard]] Values forced_values(const ai::ForcedEnds& ends,
                                       const std::vector<Move>& moves) const {
        Values values;
        for (const Move move : moves) {
            if (const ai::ForcedEnd* const end = ends.find(move)) {
                const Score win = ai::outright_win_at(static_cast<int>(end->line.size()));
                values.push_back(
                    exact_value(m_root, end->verdict == KS_WIN ? win : -win, end->line));
            }
        }
        return values;
    }

    // The estimating searches prove ends without knowing how far off they are.
    void find_distances(ai::ForcedEnds& ends, Values& values, std::uint64_t plays) const {
        std::vector<Move> decided;
        for (const MoveValue& value : values) {
            if ((value.verdict == KS_WIN || value.verdict == KS_LOSS) && value.distance == 0 &&
                (value.outright || value.proof == KS_PROOF_OUTCOME)) {
                decided.push_back(value.move);
            }
        }
        ends.deepen(decided, KS_MAX_PLIES, m_knowledge.ends_suddenly ? plays : 0);
        for (const MoveValue& found : forced_values(ends, decided)) {
            *std::ranges::find(values, found.move, &MoveValue::move) = found;
        }
        if (values_every_move() || std::ranges::all_of(values, [](const MoveValue& value) {
                return value.verdict == KS_LOSS;
            })) {
            sort_best_first(values);
        }
    }

    void choose(Values& values) {
        if (values_every_move()) {
            return;
        }
        const bool is_careful = m_random.fraction() < m_style.care;
        const bool is_lost = values.front().verdict == KS_LOSS;
        if (m_style.doubt > 0 && !(is_lost && is_careful)) {
            blur(values, m_knowledge, m_style.doubt, m_random);
        }
        if (is_careful) {
            check_for_wins_in_one(values, m_root, m_side_meter);
        }
    }

    void report(Values values, std::uint64_t uncounted_nodes) const {
        values.resize(values_every_move() ? values.size() : 1);
        m_host.report(
            {std::move(values), m_meter.nodes() + m_side_meter.nodes() + uncounted_nodes});
    }

    const Position& m_root;
    const Request& m_request;
    const SearchHost& m_host;
    Table& m_table;
    Style m_style;
    Knowledge m_knowledge;
    ai::Budget m_budget;
    Meter m_meter;
    Meter m_side_meter; // For work that the budget's nodes do not limit.
    Random m_random;
    std::vector<Move> m_open; // The moves that are not proved.
    Values m_proved;
};

} // namespace

void think(const Position& root, const Request& request, const SearchHost& host, Table& table) {
    Thought(root, request, host, table).run();
}

} // namespace kansosen::general
