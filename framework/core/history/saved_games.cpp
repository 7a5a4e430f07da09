#include "core/history/saved_games.hpp"

#include "core/base/identity.hpp"
#include "core/history/standing.hpp"

namespace kansosen {
namespace {

// A game that cannot be opened now is not for us to judge.
std::optional<Match> opened(const std::optional<Game>& game, const Record& record) try {
    return game ? std::optional(Match(*game, record)) : std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

SavedGames::SavedGames(Path folder, const Notify& notify)
    : m_notify(notify), m_folder(std::move(folder), notify),
      m_cannot_save(notify,
                    [](const Text& cause) {
                        return Text("This game is not being saved. {1}. You can play on.", cause);
                    }),
      m_cannot_discard(notify, [](const Text& cause) {
          return Text("The game was not discarded. {1}.", cause);
      }) {}

void SavedGames::resume(const Record& saved) {
    m_seen.insert_or_assign(saved.id, saved);
    m_new_ids.erase(saved.id);
}

std::string SavedGames::own_id(const std::string& id) {
    std::string own = id;
    while (m_new_ids.contains(own)) {
        own = m_new_ids.at(own);
    }
    const auto seen = m_seen.find(own);
    if (!m_folder.differs_from(own,
                               seen != m_seen.end() ? std::optional(seen->second) : std::nullopt)) {
        return own;
    }
    m_seen.erase(own);
    m_notify(localised(Text("This game's save was changed from outside, perhaps by "
                            "another copy of Kansosen. Yours goes on as a separate game.")));
    return m_new_ids[own] = new_uuid();
}

void SavedGames::save(const Record& record) {
    if (m_cannot_save.attempt([&] { m_folder.write(record); })) {
        resume(record);
    }
}

void SavedGames::discard(const std::string& id) {
    if (m_cannot_discard.attempt([&] { m_folder.remove(id); })) {
        m_seen.erase(id);
    }
}

std::vector<Record> SavedGames::discard_untouched(const Registry& plugins) {
    std::vector<Record> discarded;
    for (const Record& record : list()) {
        const std::optional<Match> saved = opened(plugins.find_game(record.game), record);
        if (saved && is_untouched(*saved)) {
            discard(record.id);
            discarded.push_back(record);
        }
    }
    return discarded;
}

std::vector<std::string> SavedGames::note_help(const Match& analysed, const std::string& in_play) {
    std::vector<std::string> ids;
    for (const Record& record : list()) {
        if (record.game != analysed.game().id() || !would_help_count(record)) {
            continue;
        }
        std::optional<Match> saved = opened(analysed.game(), record);
        if (saved && gives_away(analysed, *saved)) {
            ids.push_back(record.id);
            if (record.id != in_play) {
                saved->note_hint();
                save(saved->record());
            }
        }
    }
    return ids;
}

} // namespace kansosen
