#include "core/plugins/registry.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

template <class Kind>
std::optional<Kind> find_by_id(const std::vector<Kind>& plugins, std::string_view id) {
    const auto found = std::ranges::find(plugins, id, &Kind::id);
    return found != plugins.end() ? std::optional(*found) : std::nullopt;
}

template <class Kind>
Kind get_by_id(const std::vector<Kind>& plugins, std::string_view id, const char* complaint,
               const std::vector<RefusedLibrary>& refused) {
    if (auto found = find_by_id(plugins, id)) {
        return *found;
    }
    std::vector<std::string> known;
    std::ranges::transform(plugins, std::back_inserter(known), &Kind::id);
    std::sort(known.begin(), known.end());
    Text message(complaint, excerpt(id), known.empty() ? Text("none") : join(known, ", "));
    // One of these may be the very plugin that is wanted.
    constexpr std::size_t most_named = 3;
    for (const auto& [path, error] :
         std::span(refused).first(std::min(refused.size(), most_named))) {
        message = Text("{1}. {2} was refused: {3}", message, to_utf8(path.filename()), error);
    }
    throw InvalidInput("{1}", message);
}

template <class Kind, class Table>
std::vector<Kind> with_added(std::vector<Kind> plugins, const Library& library,
                             const Table* const* tables, std::uint32_t count,
                             const Registry::GivesWay& gives_way) {
    for (const Table* table : std::span(tables, count)) {
        Kind plugin(library, *table);
        if (gives_way && gives_way(plugin)) {
            plugin.rename();
        }
        if (const auto taken = find_by_id(plugins, plugin.id())) {
            throw Error(Text("The id \"{1}\" is already taken by {2}", taken->id(),
                             to_utf8(taken->library().path())));
        }
        plugins.push_back(std::move(plugin));
    }
    return plugins;
}

} // namespace

void Registry::add(const Library& library, const GivesWay& gives_way) {
    const ks_library& table = library.table();
    auto games = with_added(m_games, library, table.games, table.game_count, gives_way);
    auto strategies =
        with_added(m_strategies, library, table.strategies, table.strategy_count, gives_way);
    m_stores = with_added(m_stores, library, table.stores, table.store_count, gives_way);
    m_games = std::move(games);
    m_strategies = std::move(strategies);
}

void Registry::remove(const Path& library) {
    const auto is_its = [&](const Plugin& plugin) { return plugin.library().path() == library; };
    std::erase_if(m_games, is_its);
    std::erase_if(m_strategies, is_its);
    std::erase_if(m_stores, is_its);
}

std::string Registry::name_of(PluginKind kind, std::string_view id) const {
    const std::optional<Plugin> in_use = kind == PluginKind::game
                                             ? std::optional<Plugin>(find_game(id))
                                             : std::optional<Plugin>(find_strategy(id));
    if (in_use) {
        return in_use->name();
    }
    const auto idle = std::ranges::find_if(m_idle, [&](const PluginDescription& plugin) {
        return plugin.kind == kind && plugin.id == id;
    });
    return idle != m_idle.end() ? idle->name : std::string(id);
}

Game Registry::game(std::string_view id) const {
    return get_by_id(m_games, id, translatable("There is no game \"{1}\". Installed: {2}"),
                     m_refused);
}

Strategy Registry::strategy(std::string_view id) const {
    return get_by_id(m_strategies, id, translatable("There is no AI \"{1}\". Installed: {2}"),
                     m_refused);
}

Store Registry::store(std::string_view id) const {
    return get_by_id(m_stores, id, translatable("There is no stats store \"{1}\". Installed: {2}"),
                     m_refused);
}

std::optional<Game> Registry::find_game(std::string_view id) const {
    return find_by_id(m_games, id);
}

std::optional<Strategy> Registry::find_strategy(std::string_view id) const {
    return find_by_id(m_strategies, id);
}

std::vector<Strategy> Registry::ranked_for(const Game& game) const {
    std::vector<Strategy> found = m_strategies;
    std::erase_if(found, [&](const Strategy& strategy) { return !strategy.plays(game); });
    std::stable_sort(found.begin(), found.end(), [&](const Strategy& left, const Strategy& right) {
        return left.rank_for(game) > right.rank_for(game);
    });
    return found;
}

std::vector<Strategy> Registry::opponents_for(const Game& game) const {
    std::vector<Strategy> found = ranked_for(game);
    std::erase_if(found, [](const Strategy& strategy) { return strategy.is_analyst_only(); });
    return found;
}

std::vector<Strategy> Registry::analysts_for(const Game& game) const {
    std::vector<Strategy> found = ranked_for(game);
    std::erase_if(found, [](const Strategy& strategy) { return !strategy.values_moves(); });
    return found;
}

} // namespace kansosen
