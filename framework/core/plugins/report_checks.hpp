#pragma once

#include "core/plugins/strategy.hpp"

namespace kansosen {

// Throws StrategyFault unless the report keeps to the allowed moves and to the ABI's rules.
void check_report(const Strategy& strategy, const Position& position, std::span<const Move> allowed,
                  const Report& report);

} // namespace kansosen
