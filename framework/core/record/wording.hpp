// What happened, in a player's words and the process's language. `you` is the seat
// that is addressed, or `nobody` to call both seats by name.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/record/record.hpp"

namespace kansosen {

// "Planner, level 3". One that is held back by limits has no level.
std::string describe_ai(const Registry& plugins, const AiSpec& ai);

// "You", an AI, a name from a file, or the seat's name.
std::string describe_player(const Registry& plugins, const Game& game, const Record& record,
                            Seat seat);

// Whether the side whose move leads to `ply` is to move again there.
bool gives_another_turn(const LineOfPlay& line, std::size_t ply);

// "White has no move and passes", "You played d3" or "You played pit 3 and move again", for the
// move that leads to `ply`.
std::string describe_move(const LineOfPlay& line, std::size_t ply, Seat you);

// How a game ends, as far as that is known.
struct Finish {
    Seat winner = nobody;
    std::optional<Scores> scores{};
    std::string reason{};
};

Finish finish_at(const Position& last);
Text finish_text(const Game& game, const Finish& finish, Seat you);

// "You win 40–24". `last` is the position where the game stopped.
std::string describe_ending(const Game& game, const Ending& ending, const Position& last, Seat you);

} // namespace kansosen
