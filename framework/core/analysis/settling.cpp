#include "core/analysis/settling.hpp"

#include <set>

namespace kansosen {
namespace {

// Between an inaccuracy and a mistake, so that a mistake which the first look underrates is found.
constexpr double suspicious_cost = 0.09;
constexpr std::size_t rivals_in_a_look = 3;
constexpr int most_looks = 3;

// What a search overlooked after one move, it has mostly overlooked after the others too.
constexpr double shared_error = 0.75;

class Settler {
public:
    Settler(const Position& position, const Findings& findings, const Choice& choice,
            double all_points)
        : m_position(position), m_findings(findings), m_choice(choice), m_all_points(all_points),
          m_values(findings.first_look), m_curve(m_values, all_points) {}

    Settlement run() {
        for (int look = 0; !m_findings.is_final; ++look) {
            const std::vector<Move> doubts = moves_in_doubt();
            if (doubts.empty()) {
                break;
            }
            if (look == most_looks) {
                discount_the_rest();
                break;
            }
            const auto found = m_findings.second_looks.find(doubts);
            if (found == m_findings.second_looks.end()) {
                return {graded(shared_error), doubts};
            }
            take(found->second);
        }
        return {graded(shared_error)};
    }

private:
    [[nodiscard]] bool is_open(const MoveValue& value) const {
        return !is_wholly_proved(value) && !m_looked_again.contains(value.move);
    }

    [[nodiscard]] bool is_as_played(Move move) const {
        return move == m_choice.played || std::ranges::count(m_choice.twins, move) != 0;
    }

    [[nodiscard]] std::vector<Move> moves_in_doubt() const {
        const GradedMoves moves = graded(0);
        const Verdict verdict = moves.judge(m_choice.played);
        std::vector<Move> doubts = rivals_that_may_do_better(verdict.played);
        if (doubts.empty() && verdict.cost >= suspicious_cost && !verdict.is_proved() &&
            (is_open(verdict.best) || is_open(verdict.played))) {
            doubts = suspect_and_rivals(moves);
        }
        std::ranges::sort(doubts);
        return doubts;
    }

    // Once a move is proved not to win, whether it threw the game away hangs on all the others.
    [[nodiscard]] std::vector<Move> rivals_that_may_do_better(const MoveValue& played) const {
        std::vector<Move> rivals;
        const bool is_won = std::ranges::count(m_values, KS_WIN, &MoveValue::verdict) != 0;
        if (has_margin(played) && is_proved(played) && played.verdict != KS_WIN && !is_won &&
            m_looked_again.empty()) {
            for (const MoveValue& value : m_values) {
                if (!is_proved(value) && !is_as_played(value.move)) {
                    rivals.push_back(value.move);
                }
            }
        }
        return rivals;
    }

    [[nodiscard]] std::vector<Move> suspect_and_rivals(const GradedMoves& moves) const {
        std::vector<Move> doubts;
        for (const MoveValue& value : moves.values()) {
            if (is_as_played(value.move) || doubts.size() == rivals_in_a_look) {
                break;
            }
            if (is_open(value)) {
                doubts.push_back(value.move);
            }
        }
        // Even if hindsight has proved it: how far off the search is tells about the rivals.
        for (const MoveValue& value : m_values) {
            if (is_as_played(value.move) && is_open(value)) {
                doubts.push_back(value.move);
            }
        }
        return doubts;
    }

    void take(const MoveValues& second_look) {
        for (const MoveValue& value : second_look) {
            value_of(m_values, value.move) = value;
            m_looked_again.insert(value.move);
        }
        if (!std::ranges::all_of(second_look, &is_proved)) {
            m_curve = MarginCurve(second_look, m_all_points);
        }
    }

    // So many rivals have failed a closer look that the others are not believed either.
    void discount_the_rest() {
        MoveValues examined = m_values;
        std::erase_if(examined, [&](const MoveValue& value) { return is_open(value); });
        const MoveValue ceiling = GradedMoves(m_position, examined, m_all_points).best();
        for (MoveValue& value : m_values) {
            if (is_open(value) && !is_proved(value)) {
                shift(value, std::min(0.0, gap(value, ceiling)));
            }
        }
    }

    [[nodiscard]] GradedMoves graded(double share) const {
        MoveValues values = m_values;
        if (const MoveValue searched = value_of(values, m_choice.played); trusts_hindsight()) {
            apply_hindsight(values, searched, share);
        }
        for (MoveValue& value : values) {
            if (has_margin(value)) {
                value.expected = m_curve.expected(value.value);
            }
        }
        return {m_position, std::move(values), m_all_points};
    }

    [[nodiscard]] bool trusts_hindsight() const {
        if (!m_choice.hindsight) {
            return false;
        }
        const MoveValue& searched = value_of(m_values, m_choice.played);
        const MoveValue& hindsight = *m_choice.hindsight;
        if (searched.proof != hindsight.proof || is_wholly_proved(searched)) {
            return hindsight.proof > searched.proof;
        }
        const bool was_deeper = m_looked_again.contains(searched.move) || m_findings.is_final;
        return !was_deeper || searched.depth < hindsight.depth;
    }

    void apply_hindsight(MoveValues& values, const MoveValue& searched, double share) const {
        const MoveValue& hindsight = m_choice.hindsight.value();
        for (MoveValue& value : values) {
            if (value.move == searched.move) {
                value = hindsight;
            } else if (is_as_played(value.move)) {
                MoveValue twin = hindsight;
                twin.move = value.move;
                twin.line = std::move(value.line);
                value = std::move(twin);
            } else if (!is_proved(value) && looked_alike(value.move, searched.move)) {
                shift(value, share * std::min(0.0, gap(searched, hindsight)));
            }
        }
    }

    // A short search's error says little about a longer one's.
    [[nodiscard]] bool looked_alike(Move rival, Move played) const {
        return !m_looked_again.contains(rival) || m_looked_again.contains(played);
    }

    // In log odds.
    [[nodiscard]] double gap(const MoveValue& from, const MoveValue& to) const {
        return odds_of(to) - odds_of(from);
    }

    [[nodiscard]] double odds_of(const MoveValue& value) const {
        return has_margin(value) ? m_curve.log_odds(value.value) : log_odds(value.expected);
    }

    void shift(MoveValue& estimate, double odds) const {
        if (odds == 0) {
            return;
        }
        if (has_margin(estimate)) {
            estimate.value += odds / m_curve.log_odds(1);
            return;
        }
        estimate.expected = expected_from(log_odds(estimate.expected) + odds);
        if (estimate.unit == KS_UNIT_PROBABILITY) {
            estimate.value = estimate.expected;
        }
    }

    const Position& m_position;
    const Findings& m_findings;
    const Choice& m_choice;
    double m_all_points;
    MoveValues m_values; // From the longest search of each move.
    MarginCurve m_curve;
    std::set<Move> m_looked_again;
};

} // namespace

Settlement settle(const Position& position, const Findings& findings, const Choice& choice,
                  double all_points) {
    return Settler(position, findings, choice, all_points).run();
}

} // namespace kansosen
