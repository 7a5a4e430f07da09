// A bundled plugin's texts in every language, which its build takes from po/.
#pragma once

#include <kansosen/sdk/detail/phrase_rows.hpp>

#include <array>

namespace kansosen {

inline std::vector<Translation> bundled_translations() {
    static constexpr auto rows = std::to_array<detail::PhraseRow>({
#include "phrase_rows.inc"
    });
    return detail::by_language(rows);
}

} // namespace kansosen
