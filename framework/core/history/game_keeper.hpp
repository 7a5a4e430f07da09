// Keeps every game that is played: unfinished ones as files, finished ones in the stats store.
#pragma once

#include "core/history/saved_games.hpp"
#include "core/history/store_queue.hpp"
#include "core/history/waiting_results.hpp"
#include "core/storage/preferences.hpp"

namespace kansosen {

// The owner's thread only. Files are on the disk's queue, so no save waits for a slow store. A
// problem is told to the user once, and play goes on.
class GameKeeper {
public:
    GameKeeper(const Path& data_folder, const Registry& plugins, const Preferences& preferences,
               WorkQueue& disk, StoreQueue& store, const Notify& notify);

    // Called when the store has taken results, which can now be reviewed and shared.
    void on_results_stored(std::function<void()> listener) {
        m_on_results_stored = std::move(listener);
    }

    // Most recently played first. Includes games whose plugin is missing.
    void list_unfinished(Recipient& recipient, std::function<void(std::vector<Record>)> then);
    std::vector<Record> wait_for_unfinished() {
        return m_disk.wait_for([this] { return unfinished(); });
    }

    // Call before going on with a record from that list.
    void resume(const Record& saved);

    // Call after every change, and show it only when `then` runs: from then on a kill cannot lose
    // it. `then` gets the game's id, which is new if another copy of the program has changed the
    // same game.
    void keep(Record record, Recipient& recipient, std::function<void(std::string id)> then);

    // Removes a saved game and, unless it has a result, its review.
    void discard(const std::string& id);

    // The same for saved games in which no person has done anything yet. One that has notes joins
    // the imported games.
    void discard_untouched();

    // Hands the store the results that it could not take before.
    void deliver_results() { delivery()(); }

    // For a start: the same, and it completes any finish that was interrupted.
    void recover();

    // For an exit: a last try for results that no file has taken.
    void rescue_results();

    // For a game that is opened for analysis. As SavedGames::note_help, whose answer `then` gets.
    void note_help(Match analysed, std::string in_play, Recipient& recipient,
                   std::function<void(std::vector<std::string>)> then);

private:
    std::vector<Record> unfinished();
    std::function<void()> delivery();
    void finish(const Record& record);
    void forget_review(const std::string& id, std::optional<Record> unless_noted = {});

    const Registry& m_plugins;
    const Preferences& m_preferences;
    WorkQueue& m_disk;
    StoreQueue& m_store;
    SavedGames m_saves; // Used on the disk's queue.
    WaitingResults m_waiting;
    std::function<void()> m_on_results_stored = [] {};
    Recipient m_tidying;
};

} // namespace kansosen
