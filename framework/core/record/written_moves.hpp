// Moves as people write them, in any game.
#pragma once

#include "core/record/line_of_play.hpp"

namespace kansosen {

// The move in each of the game's other notations, from spellings/1.
std::vector<std::string> other_move_texts(const Position& position, Move move);

enum class WrittenWords {
    are_moves,
    // Among moves of one letter or digit, "bad" or "11" is refused, although it spells some.
    may_be_remarks
};

// Plays moves in any case and any one of the game's notations, with or without spaces, commas,
// hyphens, colours and move numbers. A forced pass may be left out, and none is added after the
// last move. Throws InvalidInput, naming the move, and then leaves the line as it was.
void play_written_moves(LineOfPlay& line, std::string_view moves,
                        WrittenWords words = WrittenWords::are_moves);

// How often the side to move has changed, counting the first move too.
std::size_t turns_in(std::span<const PlayedMove> moves);

} // namespace kansosen
