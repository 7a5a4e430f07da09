#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Corner rule", "隅ねらい"},
        {"Takes corners, avoids the squares beside them and prefers the centre.",
         "隅を取り、隅の隣を避け、中央を好みます。"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
