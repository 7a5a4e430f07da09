// The games that the player has brought in from elsewhere. They are attachments in the stats store,
// beside their reviews, and never results. docs/formats.md describes them.
#pragma once

#include "core/storage/results.hpp"

namespace kansosen {

struct ImportedGame {
    Record record{};
    Seat own_seat = nobody;
    bool is_practised = false; // That seat's mistakes have become cards.
    std::int64_t imported_at = 0;
    std::optional<Error> failure{}; // Why it cannot be read. The record then has only its id.
};

// Anything may throw Error for a store that fails.
class ImportedGames {
public:
    explicit ImportedGames(Results& results) : m_results(results) {}

    std::vector<ImportedGame> latest(Page page);
    std::optional<ImportedGame> find(const std::string& id);

    // Without the record's variations, which its review keeps. Throws Error rather than replace
    // what a newer release has stored.
    void save(ImportedGame game);

    // With its review and variations, but not its practice cards.
    void remove(const std::string& id) { m_results.remove(id); }

private:
    Results& m_results;
};

} // namespace kansosen
