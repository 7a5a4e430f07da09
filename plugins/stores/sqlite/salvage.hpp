// Finds the rows that survive in a damaged file.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

// Copies each row that matches its checksum, from any page of `damaged` or its log, whatever has
// become of the header, the schema and the pages above it. Call it inside a transaction of
// `fresh`, which has the tables. A row that `fresh` has already is left as it is there.
void salvage_rows(const Database& damaged, Database& fresh);

} // namespace kansosen::sqlite
