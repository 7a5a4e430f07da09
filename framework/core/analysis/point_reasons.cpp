#include "core/analysis/point_reasons.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/analysis/lookahead.hpp"
#include "core/plugins/unit.hpp"

#include <cmath>
#include <limits>

namespace kansosen {
namespace {

constexpr int point_search_work = 16'000;

// A turn is all the moves that one side makes in a row.
constexpr int most_turns_told = 6;
constexpr int most_turns_searched = 10;

constexpr double outright_lead = std::numeric_limits<double>::infinity();

struct Race {
    double lead = 0; // The first mover's. Infinite for a game won outright.
    std::vector<Move> line{};
};

// Both sides play for the lead at the end of a number of turns.
class PointSearch {
public:
    PointSearch(const Position& start, const std::vector<Move>& line)
        : m_tree(start, point_search_work), m_mover(start.to_move()), m_first(line.front()) {
        m_tree.follow(line);
    }

    // Nothing once the work has run out.
    std::optional<Race> over(int turns) {
        Race race = after(0, m_first, turns, -outright_lead, outright_lead);
        std::ranges::reverse(race.line);
        return m_tree.is_spent() ? std::nullopt : std::optional(std::move(race));
    }

private:
    [[nodiscard]] double lead_in(const Position& position) const {
        if (position.is_over() && position.outcome().outright) {
            return position.outcome().winner == m_mover ? outright_lead : -outright_lead;
        }
        const Scores scores = position.scores();
        return static_cast<double>(scores[m_mover]) - static_cast<double>(scores[other(m_mover)]);
    }

    // The line is backwards, and has no more than the moves that the search looked at.
    Race after(std::size_t ply, Move move, int turns, double floor, double ceiling) {
        m_tree.play(ply, move);
        const Seat next = m_tree.at(ply + 1).to_move();
        turns -= next != m_tree.at(ply).to_move() ? 1 : 0;
        if (next == nobody || turns == 0 || m_tree.is_spent()) {
            return {lead_in(m_tree.at(ply + 1)), {move}};
        }
        Race best;
        for (const Move reply : m_tree.moves(ply + 1)) {
            Race race = after(ply + 1, reply, turns, floor, ceiling);
            if (best.line.empty() ||
                (next == m_mover ? race.lead > best.lead : race.lead < best.lead)) {
                best = std::move(race);
                m_tree.prefer(ply + 1, reply);
            }
            floor = next == m_mover ? std::max(floor, best.lead) : floor;
            ceiling = next == m_mover ? ceiling : std::min(ceiling, best.lead);
            if (floor >= ceiling || m_tree.is_spent()) {
                break;
            }
        }
        best.line.push_back(move);
        return best;
    }

    Lookahead m_tree;
    Seat m_mover;
    Move m_first;
};

// Where a move takes points from the other side, as in Othello, a lead on the way means nothing.
bool leaves_points_alone(Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        const Seat waiting = other(position.to_move());
        const std::int64_t before = position.scores()[waiting];
        position.play(move);
        if (position.scores()[waiting] < before) {
            return false;
        }
    }
    return true;
}

struct Shortfall {
    int turns = 0;
    Race played{};
    Race best{};

    [[nodiscard]] double points() const { return best.lead - played.lead; }
};

// After one turn, after two, and so on while the work lasts. None if an outright win is in sight.
std::vector<Shortfall> shortfalls(const Position& position, const Comparison& lines) {
    PointSearch played(position, lines.played);
    PointSearch best(position, lines.best);
    std::vector<Shortfall> found;
    for (int turns = 1; turns <= most_turns_searched; ++turns) {
        const std::optional<Race> after_played = played.over(turns);
        const std::optional<Race> after_best = after_played ? best.over(turns) : std::nullopt;
        if (!after_played || !after_best) {
            break;
        }
        if (std::isinf(after_played->lead) || std::isinf(after_best->lead)) {
            return {};
        }
        found.push_back({turns, *after_played, *after_best});
    }
    return found;
}

// The soonest that is a fair part of the last, and that no later turn makes up for.
std::optional<Shortfall> lasting_shortfall(const Position& position,
                                           const std::vector<Shortfall>& all) {
    std::optional<Shortfall> soonest;
    for (auto one = all.rbegin(); one != all.rend() && one->points() > 0; ++one) {
        // At the search's horizon, the other side has had no chance to answer.
        const bool is_settled =
            one != all.rbegin() || (position_after(position, one->played.line).is_over() &&
                                    position_after(position, one->best.line).is_over());
        // One point, some turns off, is nothing that a player would see or learn from.
        const bool is_plain = one->turns <= 2 || one->points() >= 2;
        if (is_settled && is_plain && one->turns <= most_turns_told &&
            2 * one->points() >= all.back().points()) {
            soonest = *one;
        }
    }
    return soonest;
}

} // namespace

std::optional<Explanation> point_reason(const Position& position, const Comparison& lines) {
    if (!position.has_scores() || !leaves_points_alone(position, lines.played) ||
        !leaves_points_alone(position, lines.best)) {
        return std::nullopt;
    }
    const std::optional<Shortfall> gap = lasting_shortfall(position, shortfalls(position, lines));
    if (!gap) {
        return std::nullopt;
    }
    const std::int64_t points = std::llround(std::min(gap->points(), 9e18));
    const std::string amount = amount_text(position.game(), points);
    const std::string better = spoken_move(position, lines.best.front());
    const std::vector<std::string> arguments{std::to_string(points), std::to_string(gap->turns),
                                             position.move_text(lines.best.front())};
    const auto conceded = [&](const Race& race) {
        const Scores scores = position_after(position, race.line).scores();
        return static_cast<double>(scores[other(position.to_move())]);
    };
    if (2 * (conceded(gap->played) - conceded(gap->best)) >= gap->points()) {
        return general_reason(
            "points-lost", gap->played.line,
            Text(gap->turns <= 2
                     ? translatable("It gives away {1} on the opponent's turn, compared with {3}")
                     : translatable("It gives away {1} within {2} turns, compared with {3}"),
                 amount, gap->turns, better),
            arguments);
    }
    return general_reason(
        "points-missed", gap->best.line,
        Text(gap->turns == 1 ? translatable("It gains {1} less this turn than {3} would")
                             : translatable("It gains {1} less within {2} turns than {3} would"),
             amount, gap->turns, better),
        arguments);
}

} // namespace kansosen
