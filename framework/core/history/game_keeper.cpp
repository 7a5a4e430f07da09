#include "core/history/game_keeper.hpp"

#include "core/base/language.hpp"

namespace kansosen {
namespace {

constexpr const char* cannot_save =
    translatable("This game is not being saved. {1}. You can play on.");
constexpr const char* cannot_store = translatable(
    "A result is not in your statistics yet. {1}. It will be added when that is mended.");
constexpr const char* cannot_discard = translatable("The game was not discarded. {1}.");

bool is_untouched(const Record& record) {
    // Only an AI's opening move can come before a person's first.
    const std::size_t moves_by_ai = record.lone_person() == 1 ? 1 : 0;
    const bool is_watched = record.players[0].ai && record.players[1].ai;
    return is_watched || (record.moves.size() <= moves_by_ai && record.help == 0);
}

} // namespace

GameKeeper::GameKeeper(Workspace& workspace)
    : m_workspace(workspace), m_unfinished(workspace.data_folder() / "games", workspace.notify()),
      m_undelivered(workspace.data_folder() / "undelivered", workspace.notify()) {}

void GameKeeper::keep(Match& match) {
    if (match.record().origin != Origin::played && match.record().origin != Origin::edited) {
        return;
    }
    part_from_other_copy(match);
    const Record& record = match.record();
    if (match.is_over()) {
        finish(record);
    } else if (attempt([&] { m_unfinished.write(record); }, cannot_save)) {
        resume(record);
    }
}

void GameKeeper::discard(const std::string& id) {
    if (attempt([&] { m_unfinished.remove(id); }, cannot_discard)) {
        m_saved.erase(id);
    }
}

void GameKeeper::discard_untouched() {
    for (const Record& record : unfinished()) {
        if (is_untouched(record) && m_workspace.plugins().find_game(record.game)) {
            discard(record.id);
        }
    }
}

void GameKeeper::deliver_results() {
    std::map<std::string, Record> waiting = m_in_memory;
    for (const Record& record : m_undelivered.list()) {
        waiting.emplace(record.id, record);
    }
    for (const auto& [id, record] : waiting) {
        if (record.ending && m_workspace.plugins().find_game(record.game)) {
            deliver(record);
        }
    }
}

void GameKeeper::part_from_other_copy(Match& match) {
    const auto saved = m_saved.find(match.record().id);
    const auto known = saved != m_saved.end() ? std::optional(saved->second) : std::nullopt;
    if (m_unfinished.differs_from(match.record().id, known)) {
        m_saved.erase(match.record().id);
        match.take_new_id();
        m_workspace.notify()(
            localised("This game's save was changed from outside, perhaps by "
                      "another copy of Kansosen. Yours goes on as a separate game."));
    }
}

// The result is on disk before the save goes, and in the store before that file goes, so a crash at
// any point loses nothing.
void GameKeeper::finish(const Record& record) {
    if (record.origin == Origin::played && !record.has_finished_before &&
        !attempt([&] { m_undelivered.write(record); }, cannot_save)) {
        m_in_memory.emplace(record.id, record);
    }
    deliver_results();
    if (!m_in_memory.contains(record.id)) {
        discard(record.id);
    }
}

void GameKeeper::deliver(const Record& record) {
    const bool was_in_memory = m_in_memory.contains(record.id);
    attempt(
        [&] {
            m_workspace.results().append(
                result_of(m_workspace.plugins().game(record.game), record));
            m_in_memory.erase(record.id);
            m_undelivered.remove(record.id);
        },
        cannot_store);
    // A save that stayed for want of anywhere to put the result, unless play has gone on from it.
    const auto saved = m_saved.find(record.id);
    if (was_in_memory && !m_in_memory.contains(record.id) && saved != m_saved.end() &&
        !saved->second.has_finished_before) {
        discard(record.id);
    }
}

bool GameKeeper::attempt(const std::function<void()>& work, const char* complaint) {
    try {
        work();
        m_complaints.erase(complaint);
        return true;
    } catch (const Error& failure) {
        if (m_complaints.insert(complaint).second) {
            m_workspace.notify()(localised(Text(complaint, failure.cause())));
        }
        return false;
    }
}

} // namespace kansosen
