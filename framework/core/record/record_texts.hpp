// Kansosen's own records within a text: a line each, laid out by an editor, or in a JSON array.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

// In order. They point into `text`, and may be damaged.
std::vector<std::string_view> records_in(std::string_view text);

// With its error if it is damaged, or not of this game.
GameInFile game_in_record(const Game& game, std::string_view text);

} // namespace kansosen
