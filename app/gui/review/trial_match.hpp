#pragma once

#include "core/record/match.hpp"
#include "gui/common/services.hpp"

namespace kansosen::gui {

// A game that goes on from the end of `line`, against the reviewed game's AI or else the usual one.
Match trialMatch(Services& services, const Match& reviewed, LineOfPlay line, Seat person);

} // namespace kansosen::gui
