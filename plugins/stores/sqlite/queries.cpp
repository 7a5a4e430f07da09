#include "queries.hpp"

#include "rows.hpp"

#include <array>

namespace kansosen::sqlite {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

// What follows a statement's table. Its text is made of literals only; values are bound.
struct Clauses {
    std::string sql = " WHERE 1";
    Values values{};

    Clauses& where(const char* condition, Value value) {
        sql.append(" AND ").append(condition);
        values.push_back(value);
        return *this;
    }

    Clauses& where_given(const char* condition, const std::optional<std::string>& text) {
        return text ? where(condition, *text) : *this;
    }

    Clauses& where_given(const char* condition, std::int64_t number) {
        return number != 0 ? where(condition, number) : *this;
    }

    Clauses& paged(const char* order, Page page) {
        const auto clamped = [](std::uint64_t count) {
            return static_cast<std::int64_t>(std::min<std::uint64_t>(count, Limits::max()));
        };
        sql.append(" ORDER BY ").append(order).append(" LIMIT ? OFFSET ?");
        values.emplace_back(page.limit != 0 ? clamped(page.limit) : -1);
        values.emplace_back(clamped(page.offset));
        return *this;
    }
};

Clauses matching(const Filter& filter) {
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

struct GroupColumn {
    Grouping bit;
    const char* name;
};

// In the order of Total's fields.
constexpr std::array<GroupColumn, 7> group_columns{{{KS_GROUP_GAME, "game"},
                                                    {KS_GROUP_VARIANT, "variant"},
                                                    {KS_GROUP_AI, "ai"},
                                                    {KS_GROUP_LEVEL, "level"},
                                                    {KS_GROUP_MODE, "mode"},
                                                    {KS_GROUP_ASSISTANCE, "assistance"},
                                                    {KS_GROUP_DAY, "day"}}};

// Adds up groups from `tallies`, `totals` and `daily_totals`.
class Sums {
public:
    Sums(Database& database, Grouping grouping) : m_database(database) {
        for (const auto& [bit, name] : group_columns) {
            const bool grouped = (grouping & bit) != 0;
            m_select.append(grouped ? name : "NULL").append(", "); // NULL reads as "" or 0.
            if (grouped) {
                m_group_by.append(m_group_by.empty() ? " GROUP BY " : ", ").append(name);
            }
        }
        m_select += "sum(wins), sum(draws), sum(losses), count(*) FROM ";
    }

    void add(const char* table, const Clauses& clauses) {
        Cursor row = m_database.query(m_select + table + clauses.sql + m_group_by, clauses.values);
        // Without GROUP BY, a row comes even if nothing matches.
        while (row.next() && row.integer(10) > 0) {
            const Total group{.game = row.bytes(0),
                              .variant = row.bytes(1),
                              .ai = row.bytes(2),
                              .level = row.integer<std::uint32_t>(3),
                              .mode = row.integer<ks_mode>(4),
                              .assistance = row.integer<ks_assistance>(5),
                              .day = row.integer(6)};
            Total& total = m_groups.try_emplace(group, group).first->second;
            total.wins += row.integer<std::uint64_t>(7);
            total.draws += row.integer<std::uint64_t>(8);
            total.losses += row.integer<std::uint64_t>(9);
        }
    }

    [[nodiscard]] std::vector<Total> totals() const {
        std::vector<Total> all;
        all.reserve(m_groups.size());
        for (const auto& [group, total] : m_groups) {
            all.push_back(total);
        }
        return all;
    }

private:
    Database& m_database;
    std::string m_select = "SELECT ";
    std::string m_group_by;
    std::map<Total, Total> m_groups;
};

// Whole days come from their totals, and only the ends of the period from single results.
void add_period(Sums& sums, Filter filter) {
    const std::int64_t since = filter.since;
    const std::int64_t until = filter.until;
    // Division rounds towards zero, so only the days from 1 start at a multiple of their length.
    const std::int64_t first_day = since > 0 ? (since - 1) / milliseconds_per_day + 1 : 1;
    const std::int64_t end_day = (until != 0 ? until : Limits::max()) / milliseconds_per_day;
    if (first_day >= end_day) {
        sums.add("tallies", matching(filter));
        return;
    }
    filter.since = filter.until = 0;
    const auto add_range = [&](std::int64_t from, std::int64_t to) {
        sums.add("tallies",
                 matching(filter).where("finished_at >= ?", from).where("finished_at <= ?", to));
    };
    add_range(since != 0 ? since : Limits::min(), first_day * milliseconds_per_day - 1);
    sums.add("daily_totals",
             matching(filter).where("day >= ?", first_day).where("day < ?", end_day));
    add_range(end_day * milliseconds_per_day, until != 0 ? until - 1 : Limits::max());
}

} // namespace

std::vector<Result> find_results(Database& database, const Filter& filter, Page page) {
    const Clauses clauses = matching(filter).paged("finished_at DESC, id DESC", page);
    const std::string by_number = std::string(select_results) + " WHERE number = ?";
    std::vector<Result> results;
    Cursor listed = database.query("SELECT number FROM tallies" + clauses.sql, clauses.values);
    while (listed.next()) {
        Cursor row = database.query(by_number, {listed.integer(0)});
        if (!row.next()) {
            throw database.damage("a result is missing");
        }
        results.push_back(read_result(row));
    }
    return results;
}

std::vector<Total> find_totals(Database& database, const Filter& filter, Grouping grouping) {
    Sums sums(database, grouping);
    if (filter.id) {
        sums.add("tallies", matching(filter));
    } else if (filter.since != 0 || filter.until != 0 || (grouping & KS_GROUP_DAY) != 0) {
        add_period(sums, filter);
    } else {
        sums.add("totals", matching(filter));
    }
    return sums.totals();
}

std::vector<Attachment> find_attachments(Database& database, const AttachmentQuery& query) {
    const char* order =
        query.descending ? "sort_order DESC, id DESC, kind DESC" : "sort_order, id, kind";
    const Clauses clauses = Clauses()
                                .where_given("kind = ?", query.kind)
                                .where_given("id = ?", query.id)
                                .where("sort_order >= ?", query.min_order)
                                .where("sort_order <= ?", query.max_order)
                                .paged(order, query.page);
    std::vector<Attachment> attachments;
    for (Cursor row = database.query(select_attachments + clauses.sql, clauses.values);
         row.next();) {
        attachments.push_back(read_attachment(row));
    }
    return attachments;
}

} // namespace kansosen::sqlite
