#include "core/conformance/validation/check_plan.hpp"

#include "core/base/language.hpp"
#include "core/conformance/game/game_checks.hpp"
#include "core/conformance/store/store_checks.hpp"
#include "core/conformance/strategy/strategy_checks.hpp"
#include "core/loading/library_loader.hpp"
#include "core/plugins/registry.hpp"

namespace kansosen {
namespace {

constexpr std::uint32_t usual_step_ms = 10'000;

// The suite itself waits twice its patience for an AI that ignores a stop but heeds the clock.
std::uint32_t step_ms_for(const Strategy& strategy) {
    constexpr std::uint32_t longest_cap_ms = 600'000;
    const auto patience = static_cast<std::uint32_t>(StrategyCheckSetup().patience.count());
    std::uint32_t cap = 0;
    for (std::uint32_t level = 1; level <= strategy.level_count(); ++level) {
        cap = std::max(cap, std::min(strategy.time_cap_ms(level), longest_cap_ms));
    }
    return std::max(cap, patience) + 2 * patience;
}

// A registry of its own, so that the library may share ids with installed ones, or be one of them.
class Candidate {
public:
    explicit Candidate(const CheckOrder& order) : m_order(order) {
        const Library library = load_library(order.library);
        m_registry.add(library);
        plan.description = describe_library(library);
    }

    // Planning loads no other library, whose faults would be put down to this one.
    void add_suites(bool with_installed_games) {
        for (const Game& game : m_registry.games()) {
            add(game, game_checks(game), usual_step_ms);
        }
        const std::vector<Game> games = with_installed_games ? all_games() : m_registry.games();
        for (const Strategy& strategy : m_registry.strategies()) {
            add(strategy, strategy_checks(strategy, games, {.options = options_of(strategy)}),
                step_ms_for(strategy));
        }
        for (const Store& store : m_registry.stores()) {
            add(store, store_checks(store, m_order.scratch_folder, options_of(store)),
                usual_step_ms);
        }
    }

    CheckPlan plan;
    std::map<std::string, Check> runnable;

private:
    [[nodiscard]] std::vector<Game> all_games() const {
        std::vector<Game> games = m_registry.games();
        for (const Path& path : m_order.game_libraries) {
            const Library library = load_library(path);
            for (const ks_game* game :
                 std::span(library.table().games, library.table().game_count)) {
                if (std::ranges::count(games, game->id, &Game::id) == 0) {
                    games.emplace_back(library, *game);
                }
            }
        }
        return games;
    }

    OptionValues options_of(const Plugin& plugin) {
        OptionValues values;
        for (const ks_option* option : plugin.options()) {
            plan.option_keys.emplace_back(option->key);
            if (const auto given = m_order.options.find(option->key);
                given != m_order.options.end()) {
                values.insert(*given);
            }
        }
        return values;
    }

    [[nodiscard]] const char* missing_option(const Plugin& plugin) const {
        for (const ks_option* option : plugin.options()) {
            if ((option->flags & KS_OPTION_REQUIRED) != 0 && *option->default_value == '\0' &&
                !m_order.options.contains(option->key) && plugin.kind() != PluginKind::game) {
                return option->key;
            }
        }
        return nullptr;
    }

    void add(const Plugin& plugin, std::vector<Check> checks, std::uint32_t step_ms) {
        const std::string subject = std::string(kind_name(plugin.kind())) + "/" + plugin.id();
        if (const char* key = missing_option(plugin)) {
            plan.checks.push_back(
                {subject, step_ms,
                 localised(Text("Not tried, because it needs a value for its option \"{1}\"",
                                std::string(key)))});
            return;
        }
        for (Check& check : checks) {
            std::string name = subject + "/" + check.name;
            std::ranges::replace(name, ' ', '-');
            plan.checks.push_back({name, step_ms});
            runnable.emplace(name, std::move(check));
        }
    }

    const CheckOrder& m_order;
    Registry m_registry;
};

} // namespace

CheckPlan plan_checks(const CheckOrder& order) {
    Candidate candidate(order);
    candidate.add_suites(false);
    return candidate.plan;
}

void run_planned_check(const CheckOrder& order, std::function<void(const std::string&)> on_step) {
    Candidate candidate(order);
    candidate.add_suites(order.check.starts_with("ai/"));
    const auto found = candidate.runnable.find(order.check);
    if (found == candidate.runnable.end()) {
        throw Error("The library has changed since it was first loaded");
    }
    found->second.run({.seed = order.seed, .on_step = std::move(on_step)});
}

} // namespace kansosen
