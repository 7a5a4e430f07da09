#include "stats_server/totals_page.hpp"

#include "core/base/language.hpp"
#include "core/sharing/shared_totals.hpp"

#include <fmt/core.h>

namespace kansosen::server {
namespace {

constexpr const char* page_head = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Kansosen: everyone's results</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .4rem; border-bottom: 1px solid #8884; text-align: right }
th:first-child, td:first-child { text-align: left; overflow-wrap: anywhere }
tfoot { font-weight: 600 }
small { display: block; opacity: .75 }
</style>
<h1>Everyone's results</h1>
<p>How people have done against each AI, without hints or take-backs.</p>
)html";

std::string html_escaped(std::string_view text) {
    std::string result;
    for (const char symbol : text) {
        const bool is_markup = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
        result += is_markup ? fmt::format("&#{};", int{symbol}) : std::string{symbol};
    }
    return result;
}

std::string count_cells(const Total& total) {
    const auto count = [](std::uint64_t number) {
        return grouped_digits(static_cast<std::int64_t>(number));
    };
    const std::uint64_t games = std::max<std::uint64_t>(total.wins + total.draws + total.losses, 1);
    return fmt::format("<td>{}<td>{}<td>{}<td>{}%\n", count(total.wins), count(total.draws),
                       count(total.losses), (100 * total.wins + games / 2) / games);
}

std::string game_table(const Registry& plugins, const Game& game, const SharedTotals& totals) {
    std::string html = fmt::format("<h2>{}</h2>\n<table>\n<thead><tr><th>Opponent<th>Level<th>Wins"
                                   "<th>Draws<th>Losses<th>Won\n<tbody>\n",
                                   html_escaped(game.name()));
    for (const Total& group : totals.groups) {
        const std::optional<Strategy> known = plugins.find_strategy(group.ai);
        html += fmt::format(
            "<tr><td>{}<small>{}</small><td>{}{}", html_escaped(known ? known->name() : group.ai),
            html_escaped(game.variant_name(group.variant)),
            group.level != 0 ? std::to_string(group.level) : "–", count_cells(group));
    }
    Total others = totals.all;
    for (const Total& group : totals.groups) {
        others.wins -= group.wins;
        others.draws -= group.draws;
        others.losses -= group.losses;
    }
    if (others.wins + others.draws + others.losses > 0) {
        html += "<tr><td>Other opponents<td>" + count_cells(others);
    }
    return html + "<tfoot><tr><td>All<td>" + count_cells(totals.all) + "</table>\n";
}

} // namespace

std::string totals_page(const Registry& plugins, const KnownAis& known, Results& store) {
    std::string tables;
    for (const Game& game : plugins.games()) {
        const SharedTotals totals = SharedTotals::of(store, game.id(), known);
        tables += totals.groups.empty() ? "" : game_table(plugins, game, totals);
    }
    return page_head + (tables.empty() ? "<p>Results appear here once players share them. In the "
                                         "app, give this page's address under Stats.</p>\n"
                                       : tables);
}

} // namespace kansosen::server
