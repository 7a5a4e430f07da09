// Why an Othello move was worse than the best, for the explain/1 extension.
#pragma once

#include "rules/board.hpp"

#include <kansosen/sdk/game.hpp>

namespace kansosen::othello {

// A move is a square's number, or square_count for a pass.
std::vector<Reason> reasons_for(const Board& board, const Comparison& lines);

Text reason_text(const Reason& reason);

Text kind_text(std::string_view code);

} // namespace kansosen::othello
