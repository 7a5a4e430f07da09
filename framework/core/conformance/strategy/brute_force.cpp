#include "core/conformance/strategy/brute_force.hpp"

namespace kansosen {
namespace {

class Minimax {
public:
    Minimax(Seat seat, std::int64_t most_positions) : m_seat(seat), m_left(most_positions) {}

    std::optional<Solution> solve(const Position& position, int plies) {
        if (position.is_over()) {
            return ending(position, plies);
        }
        const Seat mover = position.to_move();
        std::vector<Position> successors;
        for (const Move move : position.legal_moves()) {
            if (--m_left < 0 || plies >= KS_MAX_PLIES) {
                return std::nullopt;
            }
            const Position& next = successors.emplace_back(position.after(move));
            // The one short cut: nothing is better than to win outright at once.
            if (next.is_over() && next.outcome() == Outcome::won_outright(mover)) {
                return ending(next, plies + 1);
            }
        }
        std::optional<Solution> best;
        for (const Position& next : successors) {
            const std::optional<Solution> found = solve(next, plies + 1);
            if (!found) {
                return std::nullopt;
            }
            if (!best ||
                (mover == m_seat ? found->is_better_than(*best) : best->is_better_than(*found))) {
                best = found;
            }
        }
        return best;
    }

private:
    [[nodiscard]] Solution ending(const Position& position, int plies) const {
        const Outcome outcome = position.outcome();
        const Scores scores = position.scores();
        // Wider than a score where the platform allows, and never overflows.
        const long double margin =
            static_cast<long double>(scores[m_seat]) - static_cast<long double>(scores[1 - m_seat]);
        return {.verdict = outcome.verdict_for(m_seat),
                .outright = outcome.outright,
                .margin = outcome.winner == nobody ? 0 : static_cast<double>(margin),
                .plies = plies};
    }

    Seat m_seat;
    std::int64_t m_left;
};

std::pair<int, double> merit_of(const Solution& solution) {
    if (solution.verdict == KS_DRAW) {
        return {0, 0};
    }
    const int sign = solution.verdict == KS_WIN ? 1 : -1;
    if (solution.outright) {
        return {2 * sign, -sign * solution.plies};
    }
    return {sign, solution.margin};
}

} // namespace

bool Solution::is_better_than(const Solution& other) const {
    return merit_of(*this) > merit_of(other);
}

std::optional<Solution> solve_by_brute_force(const Position& position, Move move,
                                             std::int64_t most_positions) {
    return Minimax(position.to_move(), most_positions).solve(position.after(move), 1);
}

} // namespace kansosen
