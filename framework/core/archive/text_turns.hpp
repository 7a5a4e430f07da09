// How to turn or mirror a position by moving the characters of its text. Unlike Symmetries, this
// needs no line from the start, and it finds the symmetries that do not keep the start.
#pragma once

#include "core/plugins/game.hpp"

namespace kansosen {

// For each character of the image, where it comes from.
using TextTurn = std::vector<std::size_t>;

// A text of another length stays as it is.
std::string turned_text(const TextTurn& turn, const std::string& text);

// Found by comparing the texts of random games from `start` with their views, and checked against
// the rules. Without the turn that moves nothing. Empty unless each cell has its own character.
std::vector<TextTurn> find_text_turns(const Position& start);

} // namespace kansosen
