// What a game's scores count.
#pragma once

#include <kansosen/abi/unit.h>

#include <optional>
#include <string>

namespace kansosen {

// "12 discs", through unit/1. Nothing without it, or if it fails. `count` is positive.
std::optional<std::string> own_amount(const ks_game& game, std::int64_t count);

// The same, or else "12 points".
std::string amount_text(const ks_game& game, std::int64_t count);

} // namespace kansosen
