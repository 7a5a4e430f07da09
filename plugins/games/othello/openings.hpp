// The named openings. docs/openings.md credits the lists that they were checked against.
#pragma once

#include <kansosen/sdk/openings.hpp>

namespace kansosen::othello {

std::vector<NamedOpening> all_openings();

} // namespace kansosen::othello
