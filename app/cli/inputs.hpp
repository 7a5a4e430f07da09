// Files that are named on the command line, where "-" is standard input.
#pragma once

#include "cli/console.hpp"
#include "core/record/game_file.hpp"

namespace kansosen::cli {

// "games.txt, line 3: <cause>".
Text at_line(const std::string& file, std::size_t line_number, const std::string& cause);

// "games.txt, game 2, line 3: <cause>".
Text at_game(const std::string& file, const GameInFile& found, const std::string& cause);

inline constexpr const char* games_file_help =
    translatable("Games in any format that the game reads");

// As read_games(), for each file of an archive too. Tells the readers' notes. Throws Error, naming
// the file, if it cannot be read or holds no game.
void read_games_in(const std::string& file, const Game& game, Console& console,
                   const std::function<void(GameInFile)>& visit);

struct PositionInFile {
    std::size_t index = 0;       // From 1, among the file's positions.
    std::size_t line_number = 0; // From 1.
    std::string_view text{};
    std::string_view sequel{}; // What follows the ';'.
};

// Visits each line, skipping empty lines and comments. Throws Error,
// naming the file, if it cannot be read or holds no position.
void read_positions_in(const std::string& file,
                       const std::function<void(const PositionInFile&)>& visit);

} // namespace kansosen::cli
