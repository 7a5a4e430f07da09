// Which of the archive's games a query is about.
#pragma once

#include "core/archive/catalogue.hpp"

namespace kansosen {

struct ArchiveFilter {
    static constexpr int latest_year = 9999;

    // A whole name, or if nobody has that, parts of one. Case and accents make no difference.
    std::string player{};
    Seat seat = nobody; // The side that this player had, or `nobody` for either.
    // Both count, and 0 sets no limit. With either, games without a date are left out.
    int first_year = 0;
    int last_year = 0;
    std::string source{}; // One file's name, or own_games_name.
    bool omits_own_games = false;

    [[nodiscard]] bool takes_own_games() const {
        return !omits_own_games && (source.empty() || source == own_games_name);
    }
};

class GameSieve {
public:
    // `segments` are all that will be asked about.
    GameSieve(ArchiveFilter filter, const std::vector<Segment*>& segments);

    // Before asking about a segment's games.
    void turn_to(const SegmentIndex& index);
    [[nodiscard]] bool passes(const ArchivedFacts& facts) const;

private:
    ArchiveFilter m_filter;
    std::vector<std::string> m_words;
    bool m_is_whole_name = false;
    std::vector<bool> m_is_wanted; // By a name's number.
};

} // namespace kansosen
