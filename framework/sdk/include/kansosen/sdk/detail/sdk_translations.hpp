// The SDK's own texts, which every library has after its author's translations.
#pragma once

#include "phrase_rows.hpp"

#include <array>

namespace kansosen::detail {

inline std::vector<Translation> sdk_translations() {
    static constexpr auto rows = std::to_array<PhraseRow>({
#include "sdk_phrase_rows.inc"
    });
    return by_language(rows);
}

} // namespace kansosen::detail
