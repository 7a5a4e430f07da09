#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Monte Carlo", "モンテカルロ"},
        {"Tries out many random games, and follows the moves that win most.",
         "ランダムな対局を何度も試し、勝ちの多い手を選びます。"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
