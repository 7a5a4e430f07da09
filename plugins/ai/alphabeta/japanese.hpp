#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Alpha-beta", "αβ探索"},
        {"Looks ahead through every move, and plays short games perfectly.",
         "すべての手を先読みし、短いゲームなら完璧に打ちます。"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
