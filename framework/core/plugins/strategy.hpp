// A strategy plugin, as the host uses it. A Searcher runs it.
#pragma once

#include "core/plugins/game.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen {

class Strategy : public Plugin {
public:
    Strategy(Library library, const ks_strategy& table)
        : Plugin(PluginKind::ai, std::move(library), table), m_table(&table) {}

    [[nodiscard]] const ks_strategy& table() const { return *m_table; }
    [[nodiscard]] bool values_moves() const { return has(KS_STRATEGY_VALUES_MOVES); }
    [[nodiscard]] bool solves() const { return has(KS_STRATEGY_SOLVES); }
    [[nodiscard]] bool always_repeats() const { return has(KS_STRATEGY_ALWAYS_REPEATS); }
    [[nodiscard]] bool is_analyst_only() const { return has(KS_STRATEGY_ANALYST_ONLY); }
    [[nodiscard]] bool is_external() const { return has(KS_STRATEGY_EXTERNAL); }

    // By the game's id and its rules version.
    [[nodiscard]] bool plays(const Game& game) const;
    [[nodiscard]] int rank_for(const Game& game) const;

    // Levels run from 1 to this.
    [[nodiscard]] std::uint32_t level_count() const { return std::max(m_table->level_count, 1U); }
    [[nodiscard]] std::uint32_t default_level(const Game& game) const;

    // The limits that it states for a review's first look at a position, or for a second. There
    // may be none.
    [[nodiscard]] Request review_work(bool is_second_look = false) const;

    // Empty or 0 for a level that the strategy does not describe.
    [[nodiscard]] std::string level_name(std::uint32_t level) const;
    [[nodiscard]] std::uint32_t time_cap_ms(std::uint32_t level) const;
    [[nodiscard]] int rating(std::uint32_t level) const;

private:
    [[nodiscard]] bool has(std::uint32_t flag) const { return (m_table->flags & flag) != 0; }
    [[nodiscard]] ks_level described(std::uint32_t level) const;

    const ks_strategy* m_table;
};

} // namespace kansosen
