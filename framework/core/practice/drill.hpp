// A round of repertoire lines: the opponent's moves are played, and the player's are asked for.
#pragma once

#include "core/history/repertoire.hpp"

#include <map>

namespace kansosen {

// Every installed game's lines, longest due first. As forgive_clock does for cards, it gives none
// more than its whole rest from `now`. Throws Error for a store that fails.
std::vector<RepertoireLine> whole_repertoire(OpenStore& store, std::int64_t now);

// Calls throw GameFault if the game plugin fails.
class Drill {
public:
    enum class Reply {
        right,
        also_yours, // It is of a line that is not in this round, and is no slip. Nothing is played.
        not_yours   // Nothing is played, and answer() shows what to play.
    };

    // `round` is not empty, and is part of `repertoire`. It takes a while for many lines.
    Drill(std::vector<RepertoireLine> round, const std::vector<RepertoireLine>& repertoire);

    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] std::size_t count() const { return m_round.size(); }
    [[nodiscard]] const RepertoireLine& current() const { return m_round.at(m_index); }

    // To the position on the board.
    [[nodiscard]] const LineOfPlay& played() const { return m_played; }
    [[nodiscard]] bool is_finished() const { return m_place.ply == m_place.image->length(); }
    [[nodiscard]] bool is_asking() const { return !is_finished() && !has_pending(); }
    [[nodiscard]] bool has_slipped() const { return m_has_slipped; }

    // The opponent's moves and all passes wait here, so that the owner can set the pace.
    [[nodiscard]] bool has_pending() const;
    void play_pending();

    // Only while asking, for a legal move. One of a line that waits in this round goes on with that
    // line, and the current one takes its turn.
    Reply play(Move move);

    // Showing it is a slip.
    void show_answer();
    [[nodiscard]] std::optional<Move> answer() const;

    // The finished line with its new schedule. None if it was not due, and so keeps the old one.
    [[nodiscard]] std::optional<RepertoireLine> rescheduled(std::int64_t now) const;

    // False after the last line.
    bool next();

private:
    // A ply of one symmetry of a line.
    struct Place {
        std::string id{};
        std::shared_ptr<const LineOfPlay> image{};
        std::size_t ply = 0;

        [[nodiscard]] const PlayedMove& move() const { return image->moves().at(ply); }
    };

    void take_in(const RepertoireLine& kept, std::vector<LineOfPlay> images);
    void begin();
    void advance();

    std::vector<RepertoireLine> m_round;
    std::multimap<std::string, Place> m_choices; // The player's moves, by game and position.
    std::size_t m_index = 0;
    Place m_place;
    LineOfPlay m_played;
    bool m_has_slipped = false;
    bool m_shows_answer = false;
};

// Of the line with that id, or without one of the ten that are longest due. None if there is no
// such line. Throws Error for a store that fails.
std::optional<Drill> drill_in(OpenStore& store, const std::string& line_id, std::int64_t now);

} // namespace kansosen
