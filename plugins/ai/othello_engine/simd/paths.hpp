// The instruction sets that the search is compiled for.
#pragma once

#include "search/search_thread.hpp"

namespace kansosen::othello {

struct SimdPath {
    std::string_view name;
    std::unique_ptr<SearchThread> (*make_thread)(SharedSearch& shared, int index);
};

// Those that this processor can run, fastest first. The last is "portable".
std::vector<SimdPath> available_paths();

// "auto" is the fastest. Throws InvalidInput if this processor cannot run the one named.
SimdPath path_named(std::string_view name);

} // namespace kansosen::othello
