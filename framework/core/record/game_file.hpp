// Reads the games in a file or a paste, whatever its format: Kansosen's own records, move lists, or
// anything that the game's formats/1 knows.
#pragma once

#include "core/record/record.hpp"

namespace kansosen {

inline constexpr std::size_t max_game_file_bytes = 64U << 20U;
inline constexpr std::size_t max_paste_bytes = 1U << 20U;

struct GameFile {
    std::string name{}; // Without folders. Empty for a paste.
    std::string bytes{};
};

struct GameInFile {
    std::size_t index = 0;       // From 1, among the file's games.
    std::size_t line_number = 0; // Where it starts, from 1. 0 in a binary file.
    std::string packed_file{};   // Its file's name within an archive, as in "/2024.pgn".
    std::optional<LineOfPlay> line{};
    std::vector<std::vector<std::string>> variations{}; // Legal, and each from the start.
    GameDetails details{};
    std::optional<Record> record{}; // If it came as one.
    std::string error{};            // Why there is no `line`.
    bool has_remarks = false;       // The file has more on it, such as evaluations.
    std::vector<FileNote> notes{};  // For the user: what was left out, or read by a guess.
    Comments comments{};
    std::vector<MoveTime> times{}; // Of its first moves, as the file gives them.
};

// For a file that is sound, but has no game in it.
class NoGame : public InvalidInput {
public:
    using InvalidInput::InvalidInput;
};

// Visits each game in order: a bad one does not cost the rest. Throws Error if the file as a whole
// cannot be read or has no game. What `visit` throws ends the reading and is passed on. Any thread.
void read_games(const Game& game, const GameFile& file, const std::vector<GameFile>& companions,
                const std::function<void(GameInFile)>& visit);

// For a game that has a line: the record that it came as, or else one that is `imported`, whose id
// follows from the game itself.
Record record_of(const GameInFile& found);

} // namespace kansosen
