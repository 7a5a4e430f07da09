// The ABI's queries as SQL. Call them inside a transaction: some take several statements.
#pragma once

#include "database.hpp"

#include <kansosen/sdk/store.hpp>

namespace kansosen::sqlite {

std::vector<Result> find_results(Database& database, const Filter& filter, Page page);
std::vector<Total> find_totals(Database& database, const Filter& filter, Grouping grouping);
std::vector<Attachment> find_attachments(Database& database, const AttachmentQuery& query);

} // namespace kansosen::sqlite
