// Why a move was worse than the best, for the explain/1 extension.
#pragma once

#include "board.hpp"

namespace kansosen::tictactoe {

std::vector<Reason> reasons_for(const Board& board, const Comparison& comparison);

Text reason_text(const Reason& reason);

Text kind_text(std::string_view code);

} // namespace kansosen::tictactoe
