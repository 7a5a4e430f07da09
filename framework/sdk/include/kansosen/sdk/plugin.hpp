// Registers a library's games, strategies and stores. Write one such line in the library:
//
//     KANSOSEN_PLUGIN({.name = "Nim", .version = "1.0"}, game<Nim>(), strategy<NimExpert>())
#pragma once

#include "../abi/library.h"
#include "detail/game_export.hpp"
#include "detail/requirements.hpp"
#include "detail/sdk_translations.hpp"
#include "detail/store_export.hpp"
#include "detail/strategy_export.hpp"
#include "detail/with_history.hpp"

namespace kansosen {

// Texts are literals, or otherwise live until the process ends.
struct PluginInfo {
    const char* name = nullptr;
    const char* version = "1.0";
    const char* author = nullptr;
    std::vector<Translation> translations{};
};

template <class G> const ks_game* game() {
    static_assert(detail::require_game<G>() && detail::require_optional_parts<G>());
    static_assert(detail::require_repetition<G>());
    if constexpr (requires { &G::repetition_rule; }) {
        return detail::GameExport<detail::WithHistory<G>>::table();
    } else {
        return detail::GameExport<G>::table();
    }
}

template <class S> const ks_strategy* strategy() {
    static_assert(detail::require_strategy<S>());
    return detail::StrategyExport<S>::table();
}

template <class S> const ks_store* store() {
    static_assert(detail::require_store<S>());
    return detail::StoreExport<S>::table();
}

namespace detail {

class LibraryExport {
public:
    template <class... Tables> explicit LibraryExport(PluginInfo info, const Tables*... tables) {
        (add(tables), ...);
        translations() = std::move(info.translations);
        for (Translation& translation : sdk_translations()) {
            translations().push_back(std::move(translation));
        }
        m_table.abi_version = KS_ABI_VERSION;
        m_table.name = info.name;
        m_table.version = info.version;
        m_table.author = info.author;
        m_table.games = m_games.data();
        m_table.game_count = count_of(m_games);
        m_table.strategies = m_strategies.data();
        m_table.strategy_count = count_of(m_strategies);
        m_table.stores = m_stores.data();
        m_table.store_count = count_of(m_stores);
        m_table.translate = [](const char* english, const char* language) {
            return translate(english, language);
        };
    }

    [[nodiscard]] const ks_library* table() const { return &m_table; }

private:
    void add(const ks_game* table) { m_games.push_back(table); }
    void add(const ks_strategy* table) { m_strategies.push_back(table); }
    void add(const ks_store* table) { m_stores.push_back(table); }

    std::vector<const ks_game*> m_games;
    std::vector<const ks_strategy*> m_strategies;
    std::vector<const ks_store*> m_stores;
    ks_library m_table = make_sized<ks_library>();
};

} // namespace detail
} // namespace kansosen

// Takes a PluginInfo, then any number of game<G>(), strategy<S>() and store<S>().
#define KANSOSEN_PLUGIN(...)                                                                       \
    extern "C" const ks_library* kansosen_plugin(const ks_host* host) {                            \
        using kansosen::game, kansosen::strategy, kansosen::store;                                 \
        kansosen::detail::current_host = host;                                                     \
        return kansosen::detail::guarded_value<const ks_library*>(nullptr, [] {                    \
            static const kansosen::detail::LibraryExport library(__VA_ARGS__);                     \
            return library.table();                                                                \
        });                                                                                        \
    }
