// The games, strategies and stores that can be used.
#pragma once

#include "core/plugins/library_description.hpp"
#include "core/plugins/store.hpp"
#include "core/plugins/strategy.hpp"

#include <functional>

namespace kansosen {

struct RefusedLibrary {
    Path path;
    std::string error;
};

// One thread at a time. Lookups return copies, which stay valid whatever happens to the registry.
class Registry {
public:
    using GivesWay = std::function<bool(const Plugin&)>;

    // Throws Error, and adds nothing, if one of the library's ids is taken. Those of its plugins
    // that give way are renamed first.
    void add(const Library& library, const GivesWay& gives_way = {});

    // Takes away what came from the file, without touching the library's memory.
    void remove(const Path& library);

    void set_refused(std::vector<RefusedLibrary> refused) { m_refused = std::move(refused); }

    // For plugins that are installed but not in use, which results and saves may still name.
    void set_idle(std::vector<PluginDescription> idle) { m_idle = std::move(idle); }

    // What people call a game or an AI. One that was never seen goes by its id.
    [[nodiscard]] std::string name_of(PluginKind kind, std::string_view id) const;

    [[nodiscard]] const std::vector<Game>& games() const { return m_games; }
    [[nodiscard]] const std::vector<Strategy>& strategies() const { return m_strategies; }
    [[nodiscard]] const std::vector<Store>& stores() const { return m_stores; }
    [[nodiscard]] const std::vector<RefusedLibrary>& refused() const { return m_refused; }

    // These throw InvalidInput, listing the ids that there are.
    [[nodiscard]] Game game(std::string_view id) const;
    [[nodiscard]] Strategy strategy(std::string_view id) const;
    [[nodiscard]] Store store(std::string_view id) const;

    [[nodiscard]] std::optional<Game> find_game(std::string_view id) const;
    [[nodiscard]] std::optional<Strategy> find_strategy(std::string_view id) const;

    // Best ranked first.
    [[nodiscard]] std::vector<Strategy> opponents_for(const Game& game) const;
    [[nodiscard]] std::vector<Strategy> analysts_for(const Game& game) const;

private:
    [[nodiscard]] std::vector<Strategy> ranked_for(const Game& game) const;

    std::vector<Game> m_games;
    std::vector<Strategy> m_strategies;
    std::vector<Store> m_stores;
    std::vector<RefusedLibrary> m_refused;
    std::vector<PluginDescription> m_idle;
};

} // namespace kansosen
