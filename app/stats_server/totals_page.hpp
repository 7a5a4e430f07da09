// The page at "/".
#pragma once

#include "core/plugins/registry.hpp"
#include "core/storage/results.hpp"

namespace kansosen::server {

// HTML, in which every text from a player or a plugin is escaped.
std::string totals_page(const Registry& plugins, Results& store);

} // namespace kansosen::server
