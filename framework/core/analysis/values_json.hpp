// The analyst's values as they are stored, with moves as their texts.
#pragma once

#include "core/analysis/findings.hpp"
#include "core/record/json_document.hpp"
#include "core/record/line_of_play.hpp"

namespace kansosen {

Json values_json(const Position& position, const MoveValues& values);

// Throws InvalidInput unless they are legal, and one for each move.
MoveValues read_values(const Position& position, const Json& list);

// These add their fields to an object, and read them back or throw InvalidInput.
void put_findings(Json& object, const Position& position, const Findings& findings);
Findings read_findings(const Json& object, const Position& position);
void put_source(Json& object, const Source& source);
Source read_source(const Json& object); // Empty for a format's first version, which named none.

// Throws InvalidInput if the field is missing or no number.
double real_field(const Json& object, const char* key);

} // namespace kansosen
