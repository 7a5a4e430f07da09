// Why a move was worse than the best, in the terms that Breakthrough players use.
#pragma once

#include "board.hpp"

namespace kansosen::breakthrough {

// The most telling first.
std::vector<Reason> reasons_for(const Board& board, const Comparison& lines);

Text reason_text(const Reason& reason);

Text kind_text(std::string_view code);

} // namespace kansosen::breakthrough
