// The tables, and how a file is recognised and brought up to date. Refusals change nothing:
// KS_UNSUPPORTED for a newer release's file, KS_INVALID for another program's, or KS_DAMAGED.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

// Judges a file by its first bytes, before SQLite can replay a journal or leave files beside it.
void check_header(const Database& database);

// Checks the file, sets the connection up, and creates or upgrades the tables.
void prepare(Database& database);

// For each transaction, because a newer release may upgrade a file that is open here.
void check_version(Database& database);

// Throws KS_DAMAGED if a table, index, view or trigger is missing or altered.
void check_definitions(Database& database);

} // namespace kansosen::sqlite
