// The part of `stats` that goes by opening.
#pragma once

#include "cli/context.hpp"

namespace kansosen::cli {

// Of that game, or of all that are installed. A table follows `above`. False if there are none.
bool print_opening_stats(Context& context, const std::optional<std::string>& game_id,
                         const std::string& above = {});

} // namespace kansosen::cli
