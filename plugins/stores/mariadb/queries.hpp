// The store's operations in SQL. Each runs within its caller's transaction.
#pragma once

#include "session.hpp"

#include <kansosen/sdk/store.hpp>

namespace kansosen::mariadb {

// `slot` is the part of each total that this writer changes.
ks_append_answer insert_result(Session& session, const Result& result, int slot);
void delete_result(Session& session, const std::string& id, int slot);

std::vector<Result> select_results(Session& session, const Filter& filter, Page page);
std::vector<Total> select_totals(Session& session, const Filter& filter, Grouping grouping);

void replace_attachment(Session& session, const Attachment& attachment);
std::vector<Attachment> select_attachments(Session& session, const AttachmentQuery& query);

} // namespace kansosen::mariadb
