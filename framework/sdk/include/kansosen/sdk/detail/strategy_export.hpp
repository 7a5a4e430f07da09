// Builds the ABI table of a C++ strategy.
#pragma once

#include "../strategy.hpp"
#include "option_table.hpp"

namespace kansosen::detail {

inline Request read_request(const ks_request& given, const Position& position) {
    const ks_request source = read_sized(given);
    Request request{.goal = source.goal,
                    .level = source.level,
                    .exact = source.exact != 0,
                    .depth = source.depth,
                    .time_ms = source.time_ms,
                    .nodes = source.nodes,
                    .seed = source.seed,
                    .threads = source.threads,
                    .moves = {source.moves, source.moves + source.move_count},
                    .start = text_or_empty(source.start),
                    .history = {source.history, source.history + source.history_length}};
    if (request.moves.empty()) {
        request.moves = position.legal_moves();
    }
    if (request.moves.empty()) {
        throw GameFault(position.game(), "has no legal move in a game that is not over");
    }
    return request;
}

template <class S> class StrategyExport {
public:
    static const ks_strategy* table() {
        static const StrategyExport only;
        return &only.m_table;
    }

private:
    StrategyExport() {
        for (const Level& level : m_info.levels) {
            m_levels.push_back({sizeof(ks_level), level.time_cap_ms, level.rating, level.name});
        }
        m_level_pointers = pointers_to(m_levels);
        m_table.flags = m_info.flags;
        m_table.id = m_info.id;
        m_table.name = m_info.name;
        m_table.summary = m_info.summary;
        m_table.rank = m_info.rank;
        m_table.games = m_info.games.data();
        m_table.game_count = count_of(m_info.games);
        m_table.levels = m_level_pointers.data();
        m_table.level_count = count_of(m_levels);
        m_table.default_level = m_info.default_level;
        m_table.review_depth = m_info.review_depth;
        m_table.review_nodes = m_info.review_nodes;
        m_table.second_look_depth = m_info.second_look_depth;
        m_table.second_look_nodes = m_info.second_look_nodes;
        m_options.add_to(m_table);
        m_table.create = &create;
        m_table.destroy = [](ks_searcher* searcher) { delete reinterpret_cast<S*>(searcher); };
        m_table.search = &search;
        if constexpr (requires { &S::rank_for; }) {
            m_table.rank_for = [](const ks_strategy*, const ks_game* game) noexcept {
                return std::int32_t{S::rank_for(*game)};
            };
        }
    }

    static ks_status create(const ks_strategy* strategy, const ks_settings* settings,
                            ks_searcher** searcher, const ks_sink* error) {
        return guarded(error, [&] {
            if constexpr (std::constructible_from<S, const Settings&>) {
                *searcher =
                    reinterpret_cast<ks_searcher*>(new S(read_settings(*strategy, *settings)));
            } else {
                *searcher = reinterpret_cast<ks_searcher*>(new S());
            }
        });
    }

    static ks_status search(ks_searcher* searcher, const ks_game* game, const ks_position* handle,
                            const ks_request* request, const ks_search_host* callbacks,
                            const ks_sink* error) {
        return guarded(error, [&] {
            const Position position = Position::copy_of(*game, handle);
            SearchHost host(*callbacks);
            reinterpret_cast<S*>(searcher)->search(position, read_request(*request, position),
                                                   host);
        });
    }

    StrategyInfo m_info = S::info();
    OptionTable m_options{m_info.options};
    std::vector<ks_level> m_levels;
    std::vector<const ks_level*> m_level_pointers;
    ks_strategy m_table = make_sized<ks_strategy>();
};

} // namespace kansosen::detail
