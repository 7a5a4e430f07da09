// The page at "/".
#pragma once

#include "core/sharing/known_ais.hpp"
#include "core/storage/results.hpp"

namespace kansosen::server {

// HTML, in which every text from a player or a plugin is escaped.
std::string totals_page(const Registry& plugins, const KnownAis& known, Results& store);

} // namespace kansosen::server
