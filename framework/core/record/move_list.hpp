// A game on one line: "[POSITION ;] MOVES". The position is left out when it is the standard start.
#pragma once

#include "core/record/written_moves.hpp"

namespace kansosen {

class MoveListFormat {
public:
    explicit MoveListFormat(Game game, WrittenWords words = WrittenWords::are_moves);

    // Also takes a position alone. Throws Error with the cause.
    [[nodiscard]] LineOfPlay read(std::string_view text) const;

    // With spaces and passes.
    [[nodiscard]] std::string write(const LineOfPlay& line) const;

private:
    [[nodiscard]] LineOfPlay read_without_separator(std::string_view text) const;

    Game m_game;
    WrittenWords m_words;
    std::optional<Position> m_standard_start;
};

} // namespace kansosen
