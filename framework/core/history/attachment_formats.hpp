// The formats of what is kept beside games in the stats store. docs/formats.md describes them.
#pragma once

#include "core/record/json_document.hpp"

namespace kansosen {

inline constexpr DocumentFormat values_format{"kansosen-review", 2};
inline constexpr DocumentFormat grading_format{"kansosen-grading", 1};
inline constexpr DocumentFormat variations_format{"kansosen-variations", 1};
inline constexpr DocumentFormat notes_format{"kansosen-notes", 1};
inline constexpr DocumentFormat summary_format{"kansosen-review-summary", 2};
inline constexpr DocumentFormat card_format{"kansosen-card", 2};
inline constexpr DocumentFormat repertoire_format{"kansosen-repertoire-line", 1};
inline constexpr DocumentFormat import_format{"kansosen-import", 1};

} // namespace kansosen
