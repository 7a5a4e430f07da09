#include "thought.hpp"

#include "../common/othello_chances.hpp"
#include "search/probcut.hpp"

#include <chrono>

namespace kansosen::othello {
namespace {

using Clock = std::chrono::steady_clock;

class Thought {
public:
    Thought(Team& team, const Diagram& position, const Request& request, const Plan& plan,
            const SearchHost& host)
        : m_team(team), m_position(position), m_request(request), m_plan(plan), m_host(host),
          m_random(request.seed) {}

    void run() {
        m_team.begin(m_plan.threads, [this](std::uint64_t more) {
            if (share_spent(m_nodes += more) >= 1 || m_host.should_stop()) {
                m_is_spent = true;
            }
            return m_is_spent.load();
        });
        // Moves that are equal by symmetry then come in any order.
        std::vector<Move> moves = m_request.moves;
        m_random.shuffle(moves);
        Root root(m_team, m_position.board, moves);

        const int book_depth =
            m_plan.uses_book ? root.take_values(built_in_book(), m_request.depth) : 0;
        if (book_depth != 0) {
            report(root, &built_in_book());
            if (is_deep_enough(book_depth)) {
                return;
            }
        }

        const Score tolerance = values_all() ? 2 * unbounded : m_plan.taste.tolerance();
        bool is_reported = book_depth != 0;
        for (const Reach reach : m_plan.stages) {
            if (needs_no_more(root)) {
                break;
            }
            const bool is_done = root.deepen(reach, tolerance);
            // Values of unequal depth cannot be compared, so half a stage gives only a move.
            if (!is_done && (values_all() || root.best().reach != reach) && is_reported) {
                return;
            }
            if (reach.depth > book_depth) {
                report(root);
                is_reported = true;
            }
        }
        if (m_plan.checks_results && !m_is_spent) {
            check_results(root);
            is_reported = false;
        }
        if (!is_reported) {
            report(root);
        }
    }

private:
    [[nodiscard]] bool values_all() const { return m_request.goal == KS_GOAL_VALUE_MOVES; }

    // A study that has been given time may go on to outdo any book.
    [[nodiscard]] bool is_deep_enough(int book_depth) const {
        constexpr int depth_of_a_hint = 28;
        const bool is_study = values_all() && (m_request.time_ms != 0 || m_request.nodes != 0);
        return m_request.depth != 0 || (book_depth >= depth_of_a_hint && !is_study);
    }

    [[nodiscard]] double share_spent(std::uint64_t nodes) const {
        const std::chrono::duration<double, std::milli> elapsed = Clock::now() - m_start;
        return std::max(
            m_plan.time_ms != 0 ? elapsed.count() / m_plan.time_ms : 0,
            m_plan.nodes != 0 ? static_cast<double>(nodes) / static_cast<double>(m_plan.nodes) : 0);
    }

    [[nodiscard]] bool needs_no_more(const Root& root) const {
        const bool is_forced = root.moves().size() == 1 && !values_all() && m_request.level != 0 &&
                               !m_request.exact && root.best().reach.depth > 1;
        // A stage takes about as long as all before it, so one begun past half would be cut short.
        const double last_start = m_request.exact ? 1 : 0.5;
        return is_forced || m_is_spent || m_host.should_stop() ||
               share_spent(m_team.nodes()) > last_start;
    }

    // The exact test is for a second look, which asks about only some moves. The selective one
    // prepares it, and stands in for it if the nodes run out.
    void check_results(Root& root) const {
        const bool is_second_look =
            std::cmp_less(m_request.moves.size(), std::popcount(m_position.board.moves()));
        root.check_results(midgame_certainty + 1, is_second_look);
        if (is_second_look) {
            root.check_results(certain, false);
        }
    }

    void report(Root& root, const Book* source = nullptr) {
        Report report;
        if (values_all()) {
            for (const RootMove& move : root.moves()) {
                report.values.push_back(value_of(root, move, source));
            }
        } else {
            Random random = m_random; // The same whims at every stage.
            report.values = {
                value_of(root, m_plan.taste.choose(m_position.board, root, random), source)};
        }
        report.nodes = m_team.nodes() + root.moves().size();
        report.certainty = percent_held(root.best().reach.certainty);
        m_host.report(report);
    }

    // The share of a normal distribution that lies below the margin at which lines are cut.
    static std::uint32_t percent_held(Certainty certainty) {
        if (certainty == certain) {
            return 0;
        }
        const double deviation = deviations.at(static_cast<std::size_t>(certainty));
        return static_cast<std::uint32_t>(
            std::min(99.0, 0.5 + 50 * std::erfc(-deviation / std::sqrt(2))));
    }

    // Where the book ends soon, a quick search goes on, so that the line shows what the move leads
    // to.
    [[nodiscard]] std::vector<int> book_line(const Book& book, const RootMove& move) const {
        constexpr int long_enough = 6;
        std::vector<int> line = book.line_from(move.after);
        Board end = move.after;
        for (const int square : line) {
            end = end.after(square);
        }
        line.insert(line.begin(), move.move);
        if (std::ssize(line) < long_enough && !end.is_over()) {
            Root rest(m_team, end);
            if (rest.deepen({long_enough, midgame_certainty}, 0)) {
                std::ranges::copy(rest.line_of(rest.best()), std::back_inserter(line));
            }
        }
        return line;
    }

    // Against exact scores of self-play positions, a search flatters the side that makes its last
    // move. Near the end it also underrates the side that is due to fill the last square.
    static double discs_of(const Root& root, const RootMove& move) {
        constexpr double last_move_lean = 0.3;
        constexpr double parity_lean = 0.4;
        constexpr int parity_counts_from = 20; // Empty squares where the search stops.
        const double discs = static_cast<double>(move.score) / per_disc;
        const int left = root.empties() - move.reach.depth;
        if (left == 0 || std::abs(discs) > square_count - 2 || move.after.is_over()) {
            return discs;
        }
        const auto sign_of = [](int number) { return number % 2 == 0 ? 1 : -1; };
        return discs + last_move_lean * sign_of(move.reach.depth) -
               (left <= parity_counts_from ? parity_lean * sign_of(root.empties()) : 0);
    }

    MoveValue value_of(Root& root, const RootMove& move, const Book* source) const {
        MoveValue value{.move = move.move,
                        .unit = KS_UNIT_POINTS,
                        .depth = static_cast<std::uint32_t>(move.reach.depth),
                        .value = std::round(100 * discs_of(root, move)) / 100 + 0.0,
                        .line = source != nullptr ? book_line(*source, move) : root.line_of(move)};
        // A search to the end is seldom wrong about who wins, though it may be about the margin.
        constexpr double discs_of_doubt = 0.7;
        value.expected = move.reach.depth == root.empties()
                             ? 1 / (1 + std::exp(-value.value / discs_of_doubt))
                             : expected_result(value.value, root.empties());
        if (move.has_certain_result && move.score != 0) {
            value.proof = KS_PROOF_OUTCOME;
            value.verdict = move.score > 0 ? KS_WIN : KS_LOSS;
            value.expected = move.score > 0 ? 1 : 0;
        }
        if (root.is_proved(move) || (move.has_certain_result && move.score == 0)) {
            const int margin = move.score / per_disc;
            const int for_black = m_position.turn == black ? margin : -margin;
            value.proof = KS_PROOF_MARGIN;
            value.verdict = margin == 0 ? KS_DRAW : margin > 0 ? KS_WIN : KS_LOSS;
            value.expected = margin == 0 ? 0.5 : margin > 0 ? 1 : 0;
            value.final_scores = {(square_count + for_black) / 2, (square_count - for_black) / 2};
        }
        return value;
    }

    Team& m_team;
    const Diagram& m_position;
    const Request& m_request;
    const Plan& m_plan;
    const SearchHost& m_host;
    Random m_random;
    Clock::time_point m_start = Clock::now();
    std::atomic<std::uint64_t> m_nodes = 0;
    std::atomic<bool> m_is_spent = false;
};

} // namespace

void think(Team& team, const Diagram& position, const Request& request, const Plan& plan,
           const SearchHost& host) {
    Thought(team, position, request, plan, host).run();
}

} // namespace kansosen::othello
