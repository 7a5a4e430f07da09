// Answers one request, by joining short tactics, the solver and an estimating search.
#pragma once

#include "general/table.hpp"

namespace kansosen::general {

// About 20 ms a position in most games. docs/general.md has the times of whole reviews.
inline constexpr std::uint64_t review_nodes = 300'000;

// What is in the table carries over only between searches that have a time limit and no other.
void think(const Position& root, const Request& request, const SearchHost& host, Table& table);

} // namespace kansosen::general
