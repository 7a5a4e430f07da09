// A store's values as one line each, for the messages of the conformance suite.
#pragma once

#include <kansosen/sdk/store.hpp>

namespace kansosen::store_suite {

std::string describe(const std::string& bytes);
std::string describe(const Result& result);
std::string describe(const Total& total);
std::string describe(const Attachment& attachment);
std::string describe(const Filter& filter);
std::string describe(Page page);
std::string describe(const AttachmentQuery& query);
std::string describe_grouping(Grouping grouping);
std::string describe_answer(ks_append_answer answer);

} // namespace kansosen::store_suite
