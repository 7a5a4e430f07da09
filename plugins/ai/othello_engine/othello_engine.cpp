// The Othello engine as a strategy plugin. docs/othello-engine.md describes it.
#include "../../common/translations.hpp"
#include "thought.hpp"

#include <kansosen/sdk/plugin.hpp>

#include <map>

namespace kansosen::othello {
namespace {

// Those of this architecture, so that a choice stays valid on another such processor.
std::vector<ks_choice> instruction_sets() {
    std::vector<ks_choice> sets{{"auto", translatable("Automatic")},
                                {"portable", translatable("Portable")}};
#if defined(__x86_64__)
    sets.insert(sets.end(), {{"avx2", "AVX2"}, {"avx512", "AVX-512"}});
#elif defined(__aarch64__)
    sets.push_back({"neon", "NEON"});
#endif
    return sets;
}

class Engine {
public:
    static StrategyInfo info() {
        StrategyInfo info{
            .id = "othello-engine",
            .name = translatable("Specialist"),
            .summary = translatable("Knows Othello. It grabs discs like a beginner at level 1, and "
                                    "is far stronger than any person at level 10."),
            .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES,
            .rank = 100,
            .games = {{"othello", 1}},
            .default_level = 3,
            .options =
                {{.key = "memory-mb",
                  .label = translatable("Memory (MB)"),
                  .help = translatable(
                      "For positions it has searched. More helps only in long endgame searches."),
                  .type = KS_OPTION_INTEGER,
                  .default_value = "32",
                  .minimum = 1,
                  .maximum = 16384},
                 {.key = "book",
                  .label = translatable("Opening book"),
                  .help = translatable(
                      "Level 10 and the coach look up early moves that were studied deeply."),
                  .type = KS_OPTION_FLAG,
                  .default_value = "true"},
                 {.key = "simd",
                  .label = translatable("Instruction set"),
                  .help = translatable("All give the same answers. Automatic picks the fastest."),
                  .default_value = "auto",
                  .choices = instruction_sets()}},
            .review_depth = 9,
            .review_nodes = 8'000'000,
            .second_look_depth = 11,
            .second_look_nodes = 20'000'000};
        for (const EngineLevel& level : engine_levels) {
            info.levels.push_back({level.name, level.time_cap_ms, level.rating});
        }
        return info;
    }

    explicit Engine(const Settings& settings)
        : m_network(built_in_network()), m_path(path_named(settings.text("simd"))),
          m_table_bytes(static_cast<std::size_t>(settings.integer("memory-mb")) << 20U),
          m_has_book(settings.flag("book")) {}

    // The game's move numbers are ours, under the rules version that info() names.
    void search(const Position& position, const Request& request, SearchHost& host) {
        const Diagram diagram = Diagram::parse(position.text());
        const Plan plan = Plan::of(request, empties_of(diagram.board), m_has_book);
        think(team_for(plan), diagram, request, plan, host);
    }

private:
    // Low levels keep a table of their own, so that they never gain from a deeper search.
    Team& team_for(const Plan& plan) {
        const std::size_t bytes = std::min(plan.most_table_bytes, m_table_bytes);
        try {
            return m_teams.try_emplace(plan.most_table_bytes, m_network, m_path, bytes)
                .first->second;
        } catch (const std::bad_alloc&) {
            throw Error(Text("There is not {1} MB of memory free. Lower the option memory-mb",
                             m_table_bytes >> 20U));
        }
    }

    const Network& m_network;
    SimdPath m_path;
    std::size_t m_table_bytes;
    bool m_has_book;
    std::map<std::size_t, Team> m_teams; // By the most that their plans can use.
};

} // namespace
} // namespace kansosen::othello

KANSOSEN_PLUGIN({.name = kansosen::translatable("Othello engine"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::othello::Engine>())
