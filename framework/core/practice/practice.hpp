// The player's own mistakes, as cards that come back until they are learned.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/workspace/workspace.hpp"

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

    // The review must have the position's values.
    static PracticeCard from(const Review& review, const LineOfPlay& line, std::size_t ply);

    [[nodiscard]] bool is_solved_by(Move move) const {
        return judge(values, move).is_as_good_as_best();
    }
};

// Anything may throw Error for a store that fails.
class PracticeDeck {
public:
    // A beginner's game has a dozen mistakes, and only the worst are worth their time.
    static constexpr std::size_t most_from_a_game = 5;

    explicit PracticeDeck(Workspace& workspace) : m_workspace(workspace) {}

    // They are due at once. Making a known mistake again starts its card afresh, except in an
    // import, which may be an old game or a copy of one that was played here.
    void add_mistakes(const Review& review, Seat seat, std::int64_t now);

    // Drops the cards that an import gave.
    void withdraw(const Match& import);

    // Of the games that are installed, longest due first. A damaged card is set aside.
    std::vector<PracticeCard> due(std::int64_t now, std::size_t most);

    // Stops counting at `most` for each game.
    std::size_t due_count(std::int64_t now, std::size_t most);

    // None if there are no cards.
    std::optional<std::int64_t> next_due();

    // Gives when the card comes back, or none if it is now learned and has left the deck.
    std::optional<std::int64_t> answer(PracticeCard card, bool is_right, std::int64_t now);

    void drop(const PracticeCard& card);

private:
    std::vector<Attachment> stored_for(const Game& game, const Position& position);
    std::vector<Attachment> stored(const Game& game, std::int64_t due_by, std::size_t most);
    void save(const PracticeCard& card);

    Workspace& m_workspace;
};

} // namespace kansosen
