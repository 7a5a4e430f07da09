// Draws any game's view in characters.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <map>

namespace kansosen::cli {

// "X" or "O", or "#" for a piece of nobody's.
const char* seat_mark(Seat seat);

// Cells and labels that line up in the view share a row or a column. Where `move_names` has a
// cell's target, the cell is marked: with the name on a board without labels, else with a star.
// A piece with a drawing and no label gets a plus. The status is the last line.
std::string draw_view(const View& view, const std::map<Target, std::string>& move_names = {});

// With the moves marked if they are the viewer's to make. Those that are only a choice follow.
std::string draw_position(const Position& position, Seat viewer);

} // namespace kansosen::cli
