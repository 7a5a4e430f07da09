#include "core/sharing/shared_totals.hpp"

#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

Json with_counts(Json fields, const Total& total) {
    fields["wins"] = total.wins;
    fields["draws"] = total.draws;
    fields["losses"] = total.losses;
    return fields;
}

Total counts_in(const Json& source) {
    const auto count = [&](const char* key) {
        return static_cast<std::uint64_t>(integer_field(source, key, 0, std::int64_t{1} << 53));
    };
    return {.wins = count("wins"), .draws = count("draws"), .losses = count("losses")};
}

Json variant_json(std::string_view variant) {
    Json options = Json::object();
    for (const std::string_view part : split(variant, ',')) {
        if (const std::size_t equals = part.find('='); equals != std::string_view::npos) {
            options[std::string(part.substr(0, equals))] = part.substr(equals + 1);
        }
    }
    return options;
}

std::string variant_in(const Json& group) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : text_map_field(group, "options")) {
        parts.push_back(std::string(key).append("=").append(value));
    }
    std::ranges::sort(parts);
    return join(parts, ",");
}

} // namespace

SharedTotals SharedTotals::of(Results& store, const std::string& game, const KnownAis& known) {
    SharedTotals totals{
        .all = {.game = game},
        .groups = store.totals({.game = game}, KS_GROUP_VARIANT | KS_GROUP_AI | KS_GROUP_LEVEL)};
    for (const Total& group : totals.groups) {
        totals.all.wins += group.wins;
        totals.all.draws += group.draws;
        totals.all.losses += group.losses;
    }
    std::erase_if(totals.groups,
                  [&](const Total& group) { return !known.has(group.ai, group.level); });
    if (totals.groups.size() > most_groups) {
        std::ranges::stable_sort(totals.groups, std::greater(), [](const Total& group) {
            return group.wins + group.draws + group.losses;
        });
        totals.groups.resize(most_groups);
        std::ranges::sort(totals.groups);
    }
    return totals;
}

SharedTotals SharedTotals::parse(std::string_view json) {
    const Json source = parse_within_limits(json);
    SharedTotals totals{.all = counts_in(source)};
    for (const Json& fields : typed_field(source, "groups", Json::value_t::array)) {
        Total& group = totals.groups.emplace_back(counts_in(fields));
        group.variant = variant_in(fields);
        group.ai = text_field(fields, "ai");
        group.level = static_cast<std::uint32_t>(integer_field(fields, "level", 0, UINT32_MAX));
    }
    return totals;
}

std::string SharedTotals::json() const {
    Json result = with_counts({{"game", all.game}}, all);
    Json& list = result["groups"] = Json::array();
    for (const Total& group : groups) {
        list.push_back(with_counts(
            {{"ai", group.ai}, {"level", group.level}, {"options", variant_json(group.variant)}},
            group));
    }
    return json_text(result);
}

std::vector<ComparedTotal> side_by_side(const std::vector<Total>& own,
                                        const std::map<std::string, SharedTotals>& everyone,
                                        const Registry& plugins) {
    std::map<Total, ComparedTotal> rows;
    for (const Total& total : own) {
        rows[{total.game, total.variant, total.ai, total.level}].own = total;
    }
    for (const auto& [game, totals] : everyone) {
        for (const Total& group : totals.groups) {
            const Total key{game, group.variant, group.ai, group.level};
            const std::optional<Strategy> ai = plugins.find_strategy(group.ai);
            const bool can_be_played =
                ai && group.level >= 1 && group.level <= std::max(ai->table().level_count, 1U);
            const bool has_played = std::ranges::any_of(own, [&](const Total& total) {
                return total.game == key.game && total.variant == key.variant;
            });
            if (rows.contains(key) || (can_be_played && has_played)) {
                rows.try_emplace(key, ComparedTotal{key}).first->second.everyone = group;
            }
        }
    }
    std::vector<ComparedTotal> sorted;
    sorted.reserve(rows.size());
    for (const auto& [key, row] : rows) {
        sorted.push_back(row);
    }
    return sorted;
}

} // namespace kansosen
