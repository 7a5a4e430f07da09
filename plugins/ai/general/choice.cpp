#include "general/choice.hpp"

#include <cmath>
#include <map>

namespace kansosen::general {
namespace {

// Higher is better. An end at an unknown distance is further off than any other.
std::pair<int, double> standing(const MoveValue& value) {
    if (!value.outright) {
        return {0, value.value};
    }
    const double distance = value.distance != 0 ? value.distance : UINT32_MAX;
    return value.verdict == KS_WIN ? std::pair(1, -distance) : std::pair(-1, distance);
}

// Between casual players, to whom an end that is far off means less than a near one.
double casual_log_odds(const MoveValue& value, double casualness) {
    constexpr double most = 1.7; // For an estimate.
    if (value.verdict == KS_WIN || value.verdict == KS_LOSS) {
        const double odds = most + 0.3 / static_cast<double>(value.line.size());
        return value.verdict == KS_WIN ? odds : -odds;
    }
    const double odds = casualness * std::log(value.expected / (1 - value.expected));
    return most * std::tanh(odds / most);
}

} // namespace

void sort_best_first(Values& values) {
    std::stable_sort(values.begin(), values.end(), [](const MoveValue& one, const MoveValue& two) {
        return std::pair(one.expected, standing(one)) > std::pair(two.expected, standing(two));
    });
}

void blur(Values& values, const Knowledge& knowledge, double doubt, Random& random) {
    // What decides games between casual players is not what decides them between good ones.
    const double casualness = std::pow(knowledge.casualness, std::min(std::sqrt(2 * doubt), 0.7));
    std::multimap<double, MoveValue, std::greater<>> by_appeal;
    for (MoveValue& value : values) {
        // Gumbel noise, with which each move's chance is in proportion to exp(odds / doubt).
        const double noise = -std::log(-std::log(std::max(random.fraction(), 1e-12)));
        const double appeal = casual_log_odds(value, casualness) + doubt * noise;
        by_appeal.emplace(appeal, std::move(value));
    }
    std::ranges::transform(by_appeal, values.begin(),
                           [](auto& entry) { return std::move(entry.second); });
}

void check_for_wins_in_one(Values& values, const Position& root, Meter& meter) {
    const Seat mover = root.to_move();
    Walker walker(root.game(), meter);
    Position next = root;
    Position end = root;
    MoveBuffer replies;
    const auto wins = [&](const MoveValue& value) {
        walker.play(next, root, value.move);
        return next.is_over() && next.outcome().winner == mover;
    };
    const auto holds = [&](const MoveValue& value) {
        walker.play(next, root, value.move);
        if (next.to_move() != other(mover) || meter.is_stopped()) {
            return !next.is_over() || next.outcome().winner != other(mover);
        }
        walker.list(next, 1, replies);
        return std::ranges::none_of(replies, [&](Move reply) {
            walker.play(end, next, reply);
            return end.is_over() && end.outcome().winner == other(mover);
        });
    };
    auto chosen = std::ranges::find_if(values, wins);
    chosen = chosen != values.end() ? chosen : std::ranges::find_if(values, holds);
    if (chosen != values.end()) {
        std::rotate(values.begin(), chosen, chosen + 1);
    }
}

} // namespace kansosen::general
