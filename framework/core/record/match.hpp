// The rules of a sitting: who plays, taking back, resigning, and what counts as help.
#pragma once

#include "core/record/record.hpp"

#include <kansosen/abi/store.h>

namespace kansosen {

struct Seating {
    std::array<Player, 2> players{};
    Seat chooser = nobody;
    Origin origin = Origin::played;
    std::optional<TimeControl> clock{};
};

// A call that throws changes nothing.
class Match {
public:
    // A new game that goes on from the end of `line`. `options` are those that made its start.
    Match(LineOfPlay line, OptionValues options, Seating seating);

    // Throws Error if the record does not follow the game's rules.
    Match(const Game& game, Record record);

    [[nodiscard]] const Game& game() const { return m_line.game(); }
    [[nodiscard]] const LineOfPlay& line() const { return m_line; }
    [[nodiscard]] const Position& position() const { return m_line.current(); }
    [[nodiscard]] const Record& record() const { return m_record; }
    [[nodiscard]] const Player& player(Seat seat) const { return m_record.players.at(seat); }

    // The seat that is "you": the lone person's, or in an import the one that has been claimed.
    [[nodiscard]] Seat own_seat() const {
        return m_record.origin == Origin::imported ? m_claimed : m_record.lone_person();
    }
    void claim(Seat seat) { m_claimed = seat; }

    [[nodiscard]] bool is_over() const { return m_record.ending.has_value(); }
    [[nodiscard]] Seat to_move() const { return is_over() ? nobody : position().to_move(); }

    // Throws InvalidInput for an illegal move.
    void play(Move move);

    // The seat that a resignation would be for: the lone person's, or else that of the person to
    // move. `nobody` if there is none.
    [[nodiscard]] Seat resigner() const;
    void resign();

    // These are for a game on the clock that is not over. Time goes against the side to move, and
    // play() enters it as that move's.
    void spend(std::int64_t milliseconds);
    [[nodiscard]] bool is_time_up() const;
    void lose_on_time();

    // Undoes a resignation or a loss on time, or else returns to the last choice that a person
    // made. The clocks go back to the start of that turn.
    [[nodiscard]] bool can_take_back() const;
    void take_back();

    // Only for a seat that an AI has.
    void change_ai(Seat seat, Player replacement);
    void note_hint() { note_help(KS_HELP_HINT); }

    // For a game that has to part from a copy of itself.
    void set_id(std::string id) { m_record.id = std::move(id); }

private:
    [[nodiscard]] std::optional<std::size_t> last_choice() const;
    void enter_time(std::int32_t left_before);
    void end_if_played_out();
    void note_help(std::uint32_t help);

    LineOfPlay m_line;
    Record m_record;
    Seat m_claimed = nobody;
};

} // namespace kansosen
