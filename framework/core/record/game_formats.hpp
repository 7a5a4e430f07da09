// The formats in which a game's files come, and writing them.
#pragma once

#include "core/record/record.hpp"

namespace kansosen {

inline constexpr const char* native_format = "native";
inline constexpr const char* transcript_format = "transcript";

struct GameFormat {
    std::string id{};
    std::string name{};
    std::vector<std::string> extensions{}; // Lower case, without dots. The first is for saving.
    std::vector<std::string> companion_extensions{};
    bool can_write = false;
    bool holds_variations = false;
};

// The transcript first and the native record last. Every game has those two.
std::vector<GameFormat> formats_of(const Game& game);

// Whether a file of this name holds no games but goes with a file that does, as a name list does.
bool is_companion(const Game& game, std::string_view file_name);

// Whether a file of this name may have companions.
bool wants_companions(const Game& game, std::string_view file_name);

// Ends in a line end. Throws Error if the game has no such format, or it cannot hold this game.
std::string write_game(const Game& game, std::string_view format, const Record& record);

// Throws InvalidInput, listing the formats that there are.
void check_writes(const Game& game, std::string_view format);

} // namespace kansosen
