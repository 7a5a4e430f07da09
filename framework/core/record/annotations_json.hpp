// Comments and the times of moves as fields of a stored document. docs/formats.md describes them.
#pragma once

#include "core/record/json_document.hpp"
#include "core/record/record.hpp"

namespace kansosen {

Json comments_json(const Comments& comments);

// Empty if the object has none. Throws InvalidInput.
Comments comments_field(const Json& object);

// A record's comments and clocks, of which only those that it has are written.
void put_annotations(Json& document, const Record& record);

// For a record that has its moves and variations. Throws InvalidInput.
void read_annotations(const Json& document, Record& record);

} // namespace kansosen
