// Starts eight moves into the game that favour neither side, so that no opening can be learned.
#pragma once

#include "rules/diagram.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::othello {

Diagram random_balanced_start(Random& random);
bool is_balanced_start(const Diagram& diagram);

} // namespace kansosen::othello
