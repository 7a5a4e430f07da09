// What several bundled plugins say, in Japanese.
#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation common_japanese() {
    std::vector<Phrase> phrases{
        {"Beginner", "入門"},
        {"Novice", "初級"},
        {"Intermediate", "中級"},
        {"Advanced", "上級"},
        {"Expert", "達人"},
        {"Master", "名人"},
        {"There is no level {1}", "レベル{1}はありません"},
        {"The Kansosen authors", "Kansosen開発チーム"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
