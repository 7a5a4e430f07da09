// The opponent and analyst for any game, from its rules alone. docs/general.md says how it works.
#include "../../common/translations.hpp"
#include "common/walking.hpp"
#include "general/levels.hpp"
#include "general/thought.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::general {
namespace {

class General {
public:
    static StrategyInfo info() {
        StrategyInfo info{
            .id = "general",
            .name = translatable("All-rounder"),
            .summary = translatable("Gets to know any game by itself, and plays it at ten levels."),
            .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES | KS_STRATEGY_ALWAYS_REPEATS,
            .rank = 50,
            .default_level = 4,
            .review_nodes = review_nodes,
            .second_look_nodes = 3 * review_nodes};
        for (const GeneralLevel& level : general_levels) {
            info.levels.push_back({level.name, level.time_cap_ms, level.rating});
        }
        return info;
    }

    // Without an evaluation it knows less, and gives way to more of other people's AIs.
    static int rank_for(const ks_game& game) { return ai::suits_lookahead(game) ? 50 : 40; }

    void search(const Position& position, const Request& request, SearchHost& host) {
        think(position, request, host, m_table);
    }

private:
    Table m_table;
};

} // namespace
} // namespace kansosen::general

KANSOSEN_PLUGIN({.name = kansosen::translatable("All-rounder"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::general::General>())
