// A store's queries, answered from lists in memory. These also define the right answers: the
// conformance suite compares every store with them.
#pragma once

#include "store.hpp"

#include <iterator>
#include <tuple>

namespace kansosen {

namespace detail {

template <class Item> std::vector<Item> page_of(std::vector<Item> items, Page page) {
    const auto skipped = std::min<std::uint64_t>(page.offset, items.size());
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(skipped));
    if (page.limit != 0 && page.limit < items.size()) {
        items.resize(static_cast<std::size_t>(page.limit));
    }
    return items;
}

inline Total group_of(const Result& result, Grouping grouping) {
    const auto field = [grouping]<class Value>(Grouping bit, Value value) {
        return (grouping & bit) != 0 ? std::move(value) : Value{};
    };
    return {.game = field(KS_GROUP_GAME, result.game),
            .variant = field(KS_GROUP_VARIANT, result.variant),
            .ai = field(KS_GROUP_AI, result.ai),
            .level = field(KS_GROUP_LEVEL, result.level),
            .mode = field(KS_GROUP_MODE, result.mode),
            .assistance = field(KS_GROUP_ASSISTANCE, result.assistance()),
            .day = field(KS_GROUP_DAY, result.finished_at / milliseconds_per_day)};
}

} // namespace detail

inline bool matches(const Filter& filter, const Result& result) {
    const auto text = [](const auto& wanted, const auto& is) { return !wanted || *wanted == is; };
    const auto number = [](auto wanted, auto is) { return wanted == 0 || wanted == is; };
    return text(filter.id, result.id) && text(filter.game, result.game) &&
           text(filter.variant, result.variant) && text(filter.ai, result.ai) &&
           number(filter.level, result.level) && number(filter.mode, result.mode) &&
           number(filter.assistance, result.assistance()) &&
           (filter.since == 0 || result.finished_at >= filter.since) &&
           (filter.until == 0 || result.finished_at < filter.until);
}

inline std::vector<Result> list_results(const std::vector<Result>& all, const Filter& filter,
                                        Page page) {
    std::vector<Result> found;
    std::copy_if(all.begin(), all.end(), std::back_inserter(found),
                 [&](const Result& result) { return matches(filter, result); });
    std::sort(found.begin(), found.end(), [](const Result& left, const Result& right) {
        return std::tie(left.finished_at, left.id) > std::tie(right.finished_at, right.id);
    });
    return detail::page_of(std::move(found), page);
}

inline std::vector<Total> total_results(const std::vector<Result>& all, const Filter& filter,
                                        Grouping grouping) {
    std::map<Total, Total> groups;
    for (const Result& result : all) {
        if (matches(filter, result)) {
            const Total group = detail::group_of(result, grouping);
            Total& total = groups.try_emplace(group, group).first->second;
            total.wins += result.verdict == KS_WIN ? 1 : 0;
            total.draws += result.verdict == KS_DRAW ? 1 : 0;
            total.losses += result.verdict == KS_LOSS ? 1 : 0;
        }
    }
    std::vector<Total> totals;
    totals.reserve(groups.size());
    for (const auto& [group, total] : groups) {
        totals.push_back(total);
    }
    return totals;
}

inline std::vector<Attachment> list_attachments(const std::vector<Attachment>& all,
                                                const AttachmentQuery& query) {
    std::vector<Attachment> found;
    std::copy_if(all.begin(), all.end(), std::back_inserter(found), [&](const Attachment& item) {
        return (!query.kind || *query.kind == item.kind) && (!query.id || *query.id == item.id) &&
               item.order >= query.min_order && item.order <= query.max_order;
    });
    std::sort(found.begin(), found.end(), [](const Attachment& left, const Attachment& right) {
        return std::tie(left.order, left.id, left.kind) <
               std::tie(right.order, right.id, right.kind);
    });
    if (query.descending) {
        std::reverse(found.begin(), found.end());
    }
    return detail::page_of(std::move(found), query.page);
}

} // namespace kansosen
