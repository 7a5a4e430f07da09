#include "cli/commands/opening_stats.hpp"

#include "cli/layout/table.hpp"

#include "core/base/language.hpp"
#include "core/stats/opening_results.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kansosen::cli {
namespace {

constexpr std::uint64_t most_games_by_opening = 20'000;

Json verdicts_json(const Total& total) {
    return {{"wins", total.wins}, {"draws", total.draws}, {"losses", total.losses}};
}

Json opening_results_json(const Game& game, const OpeningResults& row) {
    Json object{{"game", game.id()}, {"opening", row.opening.english}, {"seat", row.seat}};
    object.update(verdicts_json(row.unassisted));
    object["assisted"] = verdicts_json(row.assisted);
    object["reviewed"] = row.reviewed;
    const std::optional<double> lost = row.mean_points_lost();
    object["points_lost"] = lost ? plain_number(std::round(*lost * 10) / 10) : Json();
    return object;
}

Row opening_row(const Game& game, const OpeningResults& row) {
    const auto verdicts = [](const Total& total) {
        return fmt::format("{}/{}/{}", total.wins, total.draws, total.losses);
    };
    const std::optional<double> lost = row.mean_points_lost();
    return {game.id(),
            row.opening.name,
            game.seat_name(row.seat),
            verdicts(row.unassisted),
            verdicts(row.assisted),
            std::to_string(row.reviewed),
            lost ? fmt::format("{:.1f}", *lost) : "-"};
}

} // namespace

bool print_opening_stats(Context& context, const std::optional<std::string>& game_id,
                         const std::string& above) {
    std::vector<Row> rows{{localised("Game"), localised("Opening"), localised("Side"),
                           localised("W/D/L"), localised("Assisted W/D/L"), localised("Reviewed"),
                           localised("Points lost a game")}};
    for (const Game& game : context.plugins().games()) {
        if (game_id && game.id() != *game_id) {
            continue;
        }
        const auto read = [&](OpenStore& store) {
            return results_by_opening(store, game, most_games_by_opening);
        };
        for (const OpeningResults& row : context.workspace().store().wait_for(read)) {
            rows.push_back(opening_row(game, row));
            if (context.wants_json()) {
                context.print_json(opening_results_json(game, row));
            }
        }
    }
    if (rows.size() > 1 && !context.wants_json()) {
        context.console().print(above + format_table(rows, "<<<>"));
    }
    return rows.size() > 1;
}

} // namespace kansosen::cli
