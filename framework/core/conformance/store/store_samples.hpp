// Seeded values for the store checks. Each field has few values, so that queries find something
// and sorting meets ties.
#pragma once

#include "core/conformance/store/store_trial.hpp"

namespace kansosen::store_suite {

inline constexpr Grouping every_group = KS_GROUP_GAME | KS_GROUP_VARIANT | KS_GROUP_AI |
                                        KS_GROUP_LEVEL | KS_GROUP_MODE | KS_GROUP_ASSISTANCE |
                                        KS_GROUP_DAY;

Result sample_result(Trial& trial);
Attachment sample_attachment(Trial& trial, const std::string& id);

Filter sample_filter(Trial& trial); // After at least one result.
Page sample_page(Trial& trial);
AttachmentQuery sample_query(Trial& trial, const std::string& id);

// Texts that need quoting or escaping somewhere.
std::vector<std::string> awkward_texts();

// Different texts that a database's collation or pattern matching may take for the same.
std::vector<std::string> similar_texts();

} // namespace kansosen::store_suite
