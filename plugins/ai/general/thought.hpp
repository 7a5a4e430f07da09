// Answers one request, by joining short tactics, the solver and an estimating search.
#pragma once

#include "general/table.hpp"

namespace kansosen::general {

// About 30 ms a position. docs/general.md has the times of whole reviews.
inline constexpr std::uint64_t review_nodes = 400'000;

// The table is only room to work in: nothing in it carries over.
void think(const Position& root, const Request& request, const SearchHost& host, Table& table);

} // namespace kansosen::general
