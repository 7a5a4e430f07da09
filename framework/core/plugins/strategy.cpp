#include "core/plugins/strategy.hpp"

namespace kansosen {

bool Strategy::plays(const Game& game) const {
    const std::span games(m_table->games, m_table->game_count);
    return games.empty() || std::ranges::any_of(games, [&](const ks_game_version& known) {
               return game.id() == known.id && game.rules_version() == known.rules_version;
           });
}

int Strategy::rank_for(const Game& game) const {
    return m_table->rank_for != nullptr ? m_table->rank_for(m_table, &game.table()) : m_table->rank;
}

std::uint32_t Strategy::default_level(const Game& game) const {
    return game.is_puzzle() || m_table->default_level == 0 ? level_count() : m_table->default_level;
}

Request Strategy::review_work(bool is_second_look) const {
    const ks_strategy stated = detail::read_sized(*m_table);
    const Request first{.depth = stated.review_depth, .nodes = stated.review_nodes};
    const Request second{.depth = stated.second_look_depth, .nodes = stated.second_look_nodes};
    if (!is_second_look || second.has_limit()) {
        return is_second_look ? second : first;
    }
    return {.depth = first.depth != 0 ? first.depth + 2 : 0, .nodes = 4 * first.nodes};
}

std::string Strategy::level_name(std::uint32_t level) const {
    return library().translated(described(level).name);
}

std::uint32_t Strategy::time_cap_ms(std::uint32_t level) const {
    return described(level).time_cap_ms;
}

int Strategy::rating(std::uint32_t level) const {
    return described(level).rating;
}

ks_level Strategy::described(std::uint32_t level) const {
    const bool is_known = level >= 1 && level <= m_table->level_count;
    return is_known ? detail::read_sized(*m_table->levels[level - 1]) : ks_level{};
}

} // namespace kansosen
