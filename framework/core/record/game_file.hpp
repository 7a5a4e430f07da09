// A file of games: move lists, a game a line, and Kansosen's own records.
#pragma once

#include "core/record/record.hpp"

#include <functional>

namespace kansosen {

inline constexpr std::size_t max_game_file_bytes = 64U << 20U;

struct GameInFile {
    std::size_t index = 0;       // From 1, among the file's games.
    std::size_t line_number = 0; // Where it starts, from 1.
    std::optional<LineOfPlay> line{};
    std::optional<Record> record{}; // If it came as one.
    std::string error{};            // Why there is no `line`.
};

// Visits each game in order: a bad one does not cost the rest. Takes any encoding that
// decode_text() does, and skips empty lines and those that start with '#'. A record may span lines.
void read_games(const Game& game, std::string_view bytes,
                const std::function<void(GameInFile)>& visit);

} // namespace kansosen
