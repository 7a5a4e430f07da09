// The SQL that the stores have in common. Its text is made of literals only; values are bound.
#pragma once

#include <kansosen/sdk/store.hpp>

#include <array>

namespace kansosen::sql {

// What follows a statement's table. `Values` is a vector that takes numbers and string views.
template <class Values> struct Clauses {
    std::string sql = " WHERE 1";
    Values values{};

    static Clauses matching(const Filter& filter) {
        return Clauses()
            .where_given("id = ?", filter.id)
            .where_given("game = ?", filter.game)
            .where_given("variant = ?", filter.variant)
            .where_given("ai = ?", filter.ai)
            .where_given("level = ?", filter.level)
            .where_given("mode = ?", filter.mode)
            .where_given("assistance = ?", filter.assistance)
            .where_given("finished_at >= ?", filter.since)
            .where_given("finished_at < ?", filter.until);
    }

    static Clauses listing(const Filter& filter, Page page) {
        return matching(filter).paged("finished_at DESC, id DESC", page);
    }

    static Clauses listing(const AttachmentQuery& query) {
        return Clauses()
            .where_given("kind = ?", query.kind)
            .where_given("id = ?", query.id)
            .where("sort_order >= ?", query.min_order)
            .where("sort_order <= ?", query.max_order)
            .paged(query.descending ? "sort_order DESC, id DESC, kind DESC"
                                    : "sort_order, id, kind",
                   query.page);
    }

    Clauses& where(const char* condition, typename Values::value_type value) {
        sql.append(" AND ").append(condition);
        values.push_back(value);
        return *this;
    }

private:
    Clauses& where_given(const char* condition, const std::optional<std::string>& text) {
        return text ? where(condition, *text) : *this;
    }

    Clauses& where_given(const char* condition, std::int64_t number) {
        return number != 0 ? where(condition, number) : *this;
    }

    Clauses& paged(const char* order, Page page) {
        const auto clamped = [](std::uint64_t count) {
            return static_cast<std::int64_t>(std::min<std::uint64_t>(count, INT64_MAX));
        };
        sql.append(" ORDER BY ").append(order).append(" LIMIT ? OFFSET ?");
        values.emplace_back(clamped(page.limit != 0 ? page.limit : UINT64_MAX));
        values.emplace_back(clamped(page.offset));
        return *this;
    }
};

struct Groups {
    // One for each of Total's first seven fields, NULL if it is not grouped by, each with a comma.
    std::string columns;
    std::string group_by;

    explicit Groups(Grouping grouping) {
        constexpr std::array<std::pair<Grouping, const char*>, 7> names{
            {{KS_GROUP_GAME, "game"},
             {KS_GROUP_VARIANT, "variant"},
             {KS_GROUP_AI, "ai"},
             {KS_GROUP_LEVEL, "level"},
             {KS_GROUP_MODE, "mode"},
             {KS_GROUP_ASSISTANCE, "assistance"},
             {KS_GROUP_DAY, "day"}}};
        for (const auto& [bit, name] : names) {
            const bool is_grouped = (grouping & bit) != 0;
            columns.append(is_grouped ? name : "NULL").append(", ");
            if (is_grouped) {
                group_by.append(group_by.empty() ? " GROUP BY " : ", ").append(name);
            }
        }
    }
};

} // namespace kansosen::sql
