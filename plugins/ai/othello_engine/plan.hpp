// Turns a request into the searches to run and the limits to keep.
#pragma once

#include "levels.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen::othello {

struct Plan {
    std::vector<Reach> stages{};
    std::uint64_t nodes = 0;   // 0 for no limit.
    std::uint32_t time_ms = 0; // The same.
    int threads = 1;
    std::size_t most_table_bytes = SIZE_MAX; // It has no use for a larger table.
    bool checks_results = false; // After the stages, it finds out who wins, while its nodes last.
    Taste taste{};
    bool uses_book = false;

    // Throws InvalidInput for a level that there is not.
    static Plan of(const Request& request, int empties, bool has_book);
};

} // namespace kansosen::othello
