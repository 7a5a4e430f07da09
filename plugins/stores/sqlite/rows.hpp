// Results and attachments as rows. SQLite notices damage to its own structures but not to values,
// so each row carries a checksum, and reading one that does not match throws KS_DAMAGED.
#pragma once

#include "database.hpp"

#include <kansosen/sdk/store.hpp>

namespace kansosen::sqlite {

// The reading functions take the rows of these. Column 0 is the row's number.
inline constexpr const char* select_results =
    "SELECT number, id, game, variant, ai, ai_version, level, mode, seat, verdict, help,"
    " finished_at, record, checksum FROM results";
inline constexpr const char* select_attachments =
    "SELECT number, id, kind, version, sort_order, data, checksum FROM attachments";

Result read_result(const Cursor& row);
Attachment read_attachment(const Cursor& row);

// Reads every row, and so throws KS_DAMAGED if any is not as it was written.
void check_rows(Database& database);

// Call these inside a transaction.
ks_append_answer write_result(Database& database, const Result& result);
void delete_rows(Database& database, const std::string& id);
void write_attachment(Database& database, const Attachment& attachment);

} // namespace kansosen::sqlite
