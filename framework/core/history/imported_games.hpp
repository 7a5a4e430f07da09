// The games that the player has brought in from elsewhere. They are attachments in the stats store,
// beside their reviews, and never results. docs/formats.md describes them.
#pragma once

#include "core/history/open_store.hpp"
#include "core/record/record.hpp"

namespace kansosen {

struct ImportedGame {
    Record record{};
    Seat own_seat = nobody;
    bool is_practised = false; // That seat's mistakes have become cards.
    std::int64_t imported_at = 0;
};

// Anything may throw Error for a store that fails.
class ImportedGames {
public:
    explicit ImportedGames(OpenStore& store) : m_store(store) {}

    std::vector<ImportedGame> latest(Page page);
    std::optional<ImportedGame> find(const std::string& id);

    // Without the record's variations and comments, which its review keeps.
    void save(ImportedGame game);

    // Adds the game, or brings the one with its id up to date.
    void keep(Record record);

private:
    OpenStore& m_store;
};

} // namespace kansosen
