// Counts the leaves of a game's tree, to compare its rules with another program's.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <functional>

namespace kansosen {

// A pass is a ply, and a game that ends sooner is one leaf. `on_progress` hears now and then how
// many leaves have been counted.
std::uint64_t perft(const Position& position, std::size_t depth,
                    const std::function<void(std::uint64_t)>& on_progress = {});

} // namespace kansosen
