#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Random", "ランダム"},
        {"Plays any legal move.", "打てる手から無作為に選びます。"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
