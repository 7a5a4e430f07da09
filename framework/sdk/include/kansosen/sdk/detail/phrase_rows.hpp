// Translations in the form in which they are generated from Kansosen's .po files.
#pragma once

#include "../text.hpp"

#include <span>

namespace kansosen::detail {

struct PhraseRow {
    const char* language;
    const char* english;
    const char* translated;
};

inline std::vector<Translation> by_language(std::span<const PhraseRow> rows) {
    std::vector<Translation> languages;
    for (const PhraseRow& row : rows) {
        if (languages.empty() || languages.back().language != row.language) {
            languages.push_back({.language = row.language, .phrases = {}});
        }
        languages.back().phrases.push_back({row.english, row.translated});
    }
    return languages;
}

} // namespace kansosen::detail
