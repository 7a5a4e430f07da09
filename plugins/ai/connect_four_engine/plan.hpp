// What a request asks of the engine.
#pragma once

#include "levels.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen::connect_four {

struct Plan {
    Style style;
    std::uint64_t nodes = 0;   // 0 for no limit.
    std::uint32_t time_ms = 0; // 0 for no limit.

    // Decides by the request's seed how far a careless level looks this time.
    static Plan of(const Request& request);

    [[nodiscard]] bool solves(const Board& board) const {
        return board.played + style.sight >= hole_count;
    }
};

} // namespace kansosen::connect_four
