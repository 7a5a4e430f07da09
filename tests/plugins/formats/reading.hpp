// Reads texts through core and the real plugins.
#pragma once

#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include "core/exchange/whose_file.hpp"
#include "core/record/game_file.hpp"

namespace kansosen::test {

inline const std::string black_passes = "f5f6d3g5h5h4f7c5b5h6";
inline const std::string white_passes = "f5d6c7f3d3c6b6c2b1b7a8";
inline const std::string wipeout = "f5f6d3e3f3g5h5f4f7";
inline const std::string usual_squares =
    "---------------------------OX------XO---------------------------";

std::vector<GameInFile> games_in(const std::string& bytes, const char* game = "othello",
                                 const std::vector<GameFile>& companions = {});

// Requires that there is just one, and that it is sound.
GameInFile only_game_in(const std::string& bytes, const char* game = "othello");

// Each game's moves, passes included, or "!" and its error, with " | " between games.
std::string summary_of(const std::string& bytes, const char* game = "othello");

// Every note, as "2: <text>", with " | " between them.
std::string notes_on(const std::string& bytes, const char* game = "othello");

// The ids of the games that it may be of, with spaces between them.
std::string whose(const std::string& bytes);

// From the folder of samples.
std::string sample(const std::string& name);

} // namespace kansosen::test
