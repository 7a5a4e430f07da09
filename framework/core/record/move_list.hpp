// A game on one line: "[POSITION ;] MOVES". The position is left out when it is the standard start.
#pragma once

#include "core/record/line_of_play.hpp"

namespace kansosen {

// Plays moves as people write them: in any case, with or without spaces, commas, hyphens and move
// numbers. A forced pass may be left out, and none is added after the last move. Throws
// InvalidInput, naming the move, after playing those before it.
void play_written_moves(LineOfPlay& line, std::string_view moves);

class MoveListFormat {
public:
    explicit MoveListFormat(Game game);

    // Also takes a position alone. Throws Error with the cause.
    [[nodiscard]] LineOfPlay read(std::string_view text) const;

    // With spaces and passes.
    [[nodiscard]] std::string write(const LineOfPlay& line) const;

private:
    [[nodiscard]] LineOfPlay read_without_separator(std::string_view text) const;

    Game m_game;
    std::optional<Position> m_standard_start;
};

} // namespace kansosen
