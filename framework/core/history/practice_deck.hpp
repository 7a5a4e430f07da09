// The player's own mistakes, kept as cards in the stats store.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/history/open_store.hpp"

namespace kansosen {

// "Find the better move."
struct PracticeCard {
    std::string id;  // The same for the same position, in whichever game it arose.
    LineOfPlay line; // The game up to the mistake.
    Move mistake;
    MoveValues values;
    int streak = 0;          // Right answers since the last wrong one.
    std::int64_t due = 0;    // In ms since 1970 UTC, like every `now` here.
    std::string import_id{}; // Of the imported game that gave it, if one did.
    Source source{};         // Of the values. Empty in the format's first version.

    [[nodiscard]] GradedMoves moves() const { return {line.current(), values}; }

    static PracticeCard at(LineOfPlay line, Move mistake, MoveValues values);

    // The review must have the position's values.
    static PracticeCard from(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply);
};

// Anything may throw Error for a store that fails.
class PracticeDeck {
public:
    // A beginner's game has a dozen mistakes, and only the worst are worth their time.
    static constexpr std::size_t most_from_a_game = 5;

    explicit PracticeDeck(OpenStore& store) : m_store(store) {}

    // They are due at once. Making a known mistake again starts its card afresh, except in an
    // import, which may be an old game or a copy of one that was played here.
    void add_mistakes(const AnalysedGame& review, Seat seat, std::int64_t now);

    // The cards for the game's mistakes take the review's values, and keep their schedule. One
    // whose move is no longer blamed is dropped.
    void revise(const AnalysedGame& review, Seat seat);

    // Gives cards for those of the worst mistakes that have none.
    void top_up(const AnalysedGame& review, Seat seat, std::int64_t now);

    // Drops the cards that an import gave.
    void withdraw(const Match& import);

    // Longest due first. Of that game, or without one of all that are installed.
    std::vector<PracticeCard> due(std::int64_t now, std::size_t most, const std::string& game = {});

    // Each installed game that has cards due, with their number, which stops at `most`.
    std::vector<std::pair<Game, std::size_t>> due_counts(std::int64_t now, std::size_t most);

    // None if there are no cards.
    std::optional<std::int64_t> next_due();

    // Makes no card due later than `latest_for` its streak, which is never before `now`.
    void bring_forward(std::int64_t now, const std::function<std::int64_t(int streak)>& latest_for);

    void save(const PracticeCard& card);
    void drop(const PracticeCard& card);

private:
    void add(const AnalysedGame& review, Seat seat, std::int64_t now, bool restarts_known);
    std::vector<PracticeCard> cards_for(const Game& game, const Position& position);
    std::vector<Attachment> stored(const Game& game, std::int64_t due_by, std::size_t most);

    OpenStore& m_store;
};

} // namespace kansosen
