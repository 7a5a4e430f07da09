// Why a move was worse than the best one. abi/explain.h gives the rules.
#pragma once

#include "../abi/explain.h"

#include <string>
#include <vector>

namespace kansosen {

struct Comparison {
    std::vector<ks_move> played{};
    std::vector<ks_move> best{};
};

struct Reason {
    std::string code{};
    std::vector<std::string> arguments{};
    std::vector<ks_move> line{};

    bool operator==(const Reason&) const = default;
};

} // namespace kansosen
