// The conformance suite for AIs.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/strategy.hpp"

#include <chrono>

namespace kansosen {

struct StrategyCheckSetup {
    OptionValues options{}; // The AI's own, if its defaults will not do.
    // How much longer than it should a search may take. Generous, so that a busy machine passes.
    std::chrono::milliseconds patience{5000};
};

// Each check runs on every one of `games` that the AI plays, and fails if there is none.
std::vector<Check> strategy_checks(const Strategy& strategy, const std::vector<Game>& games,
                                   const StrategyCheckSetup& setup = {});

} // namespace kansosen
