#include "cli/commands/review_numbers.hpp"

#include "cli/context.hpp"

#include "core/analysis/performance.hpp"

#include <cmath>

namespace kansosen::cli {
namespace {

Json points_json(const std::optional<Points>& points) {
    return points ? Json{{"points", to_places(points->amount, 100)}, {"exact", points->is_exact}}
                  : Json();
}

Json points_lost_json(const AnalysedGame& review, Seat seat) {
    const std::optional<PointsLost> lost = points_lost(review, seat);
    return lost ? Json{{"in_all", points_json(lost->in_all)},
                       {"in_endgame", points_json(lost->in_endgame)}}
                : Json();
}

} // namespace

Json to_places(double number, double parts) {
    return plain_number(std::round(number * parts) / parts);
}

Json move_numbers_json(const AnalysedGame& review, std::size_t ply) {
    const std::optional<MoveValue> value = value_played(review, review.line(), ply);
    const auto if_counted = [is_counted = counts_points(review)](std::optional<Points> points) {
        return points_json(is_counted ? points : std::nullopt);
    };
    return {{"expected", value ? to_places(value->expected, 1e4) : Json()},
            {"margin", if_counted(margin_at(review, ply))},
            {"value", if_counted(value ? margin_of(*value) : std::nullopt)},
            {"points_lost", if_counted(points_lost_at(review, review.line(), ply))}};
}

Json game_numbers_json(const AnalysedGame& review) {
    const auto [winner_from, exact_from] = solved_stretch(review);
    return {
        {"points_lost", Json::array({points_lost_json(review, 0), points_lost_json(review, 1)})},
        {"solved_from", exact_from ? Json(*exact_from) : Json()},
        {"winner_proved_from", winner_from ? Json(*winner_from) : Json()}};
}

} // namespace kansosen::cli
