#include "core/history/game_keeper.hpp"

#include "core/base/logging.hpp"
#include "core/history/consent.hpp"
#include "core/history/imported_games.hpp"
#include "core/history/review_store.hpp"
#include "core/history/standing.hpp"

namespace kansosen {

GameKeeper::GameKeeper(const Path& data_folder, const Registry& plugins,
                       const Preferences& preferences, WorkQueue& disk, StoreQueue& store,
                       const Notify& notify)
    : m_plugins(plugins), m_preferences(preferences), m_disk(disk), m_store(store),
      m_saves(data_folder / "games", notify),
      m_waiting(data_folder, data_folder / "games", notify) {}

void GameKeeper::list_unfinished(Recipient& recipient,
                                 std::function<void(std::vector<Record>)> then) {
    m_disk.ask(
        recipient, [this] { return unfinished(); },
        [then = std::move(then)](Answer<std::vector<Record>> saved) { then(saved.get()); });
}

void GameKeeper::resume(const Record& saved) {
    m_disk.post([this, saved] { m_saves.resume(saved); });
}

void GameKeeper::keep(Record record, Recipient& recipient,
                      std::function<void(std::string id)> then) {
    std::function<void()> deliver = record.ending ? delivery() : nullptr;
    auto write = [this, record = std::move(record), deliver = std::move(deliver)]() mutable {
        if (!is_saved_in_play(record)) {
            return record.id;
        }
        record.id = m_saves.own_id(record.id);
        if (record.ending) {
            finish(record);
            deliver();
        } else {
            m_saves.save(record);
            m_waiting.keep_room();
        }
        return record.id;
    };
    m_disk.change(recipient, std::move(write),
                  [then = std::move(then)](Answer<std::string> id) { then(id.get()); });
}

void GameKeeper::discard(const std::string& id) {
    m_disk.post([this, id] { m_saves.discard(id); });
    forget_review(id);
}

void GameKeeper::discard_untouched() {
    m_disk.change(
        m_tidying, [this, plugins = m_plugins] { return m_saves.discard_untouched(plugins); },
        [this](Answer<std::vector<Record>> discarded) {
            for (const Record& record : discarded.get()) {
                forget_review(record.id, record);
            }
        });
}

void GameKeeper::note_help(Match analysed, std::string in_play, Recipient& recipient,
                           std::function<void(std::vector<std::string>)> then) {
    m_disk.change(
        recipient,
        [this, analysed = std::move(analysed), in_play = std::move(in_play)] {
            return m_saves.note_help(analysed, in_play);
        },
        [then = std::move(then)](Answer<std::vector<std::string>> ids) { then(ids.get()); });
}

void GameKeeper::recover() {
    deliver_results();
    m_store.post([this](OpenStore& store) { m_waiting.drop_counted_saves(store); });
}

void GameKeeper::rescue_results() {
    if (!m_waiting.in_memory().empty()) {
        deliver_results();
    }
}

std::function<void()> GameKeeper::delivery() {
    return m_store.poster_of([this](OpenStore& store) {
        if (m_waiting.deliver(store) > 0) {
            m_disk.to_owner([this] { m_on_results_stored(); });
        }
    });
}

// On the disk's queue. A result's file outlasts its save, so the files are listed in this order.
std::vector<Record> GameKeeper::unfinished() {
    const std::set<std::string> finished = m_waiting.ids_on_disk();
    std::vector<Record> saved = m_saves.list();
    std::erase_if(saved, [&](const Record& record) {
        return finished.contains(record.id) && becomes_result(record);
    });
    return saved;
}

// On the disk's queue. The save goes only once the result is in a file or in the store.
void GameKeeper::finish(const Record& record) {
    if (becomes_result(record)) {
        Record result = record;
        result.sharing_period =
            may_be_shared(record) ? consent_in(m_preferences.read_afresh()).period : "";
        m_waiting.add(result);
    }
    if (!m_waiting.in_memory().contains(record.id)) {
        m_saves.discard(record.id);
    }
}

void GameKeeper::forget_review(const std::string& id, std::optional<Record> unless_noted) {
    m_store.post([id, record = std::move(unless_noted)](OpenStore& store) {
        try {
            if (record && has_comments(store, id)) {
                ImportedGames(store).keep(*record);
            } else if (store.results().list({.id = id}, {}).empty()) {
                store.attachments().remove_game(id);
            }
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, failure.what()); // The game is gone, as the user wished.
        }
    });
}

} // namespace kansosen
