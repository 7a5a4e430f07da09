// The analyst's values as they are stored, with moves as their texts.
#pragma once

#include "core/analysis/grading.hpp"
#include "core/record/json_document.hpp"
#include "core/record/line_of_play.hpp"

namespace kansosen {

Json values_json(const Position& position, const MoveValues& values);

// Throws InvalidInput unless they are legal, and one for each move.
MoveValues read_values(const Position& position, const Json& list);

// Throws InvalidInput if the field is missing or no number.
double real_field(const Json& object, const char* key);

} // namespace kansosen
