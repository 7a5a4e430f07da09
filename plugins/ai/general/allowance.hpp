// How much work, and on how many threads, a request gets.
#pragma once

#include "general/knowledge/knowledge.hpp"
#include "general/levels.hpp"

namespace kansosen::general {

// For a request with neither a level nor a limit.
inline constexpr ai::Budget analysis_budget{.nodes = 16'000'000, .time_ms = 5000};

bool plays_by_level(const Request& request);

// Full strength, unless it plays by level.
Style style_for(const Request& request);

ai::Budget budget_for(const Request& request, const Knowledge& knowledge);
std::size_t threads_for(const Request& request);

} // namespace kansosen::general
