#include "queries.hpp"

#include "../common/sql_clauses.hpp"
#include "rows.hpp"

namespace kansosen::sqlite {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

using Clauses = sql::Clauses<Values>;

// Adds up groups from `tallies`, `totals` and `daily_totals`.
class Sums {
public:
    Sums(Database& database, Grouping grouping) : m_database(database), m_sql(grouping) {}

    void add(const char* table, const Clauses& clauses) {
        Cursor row = m_database.query("SELECT " + m_sql.columns +
                                          "sum(wins), sum(draws), sum(losses), count(*) FROM " +
                                          table + clauses.sql + m_sql.group_by,
                                      clauses.values);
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
    sql::Groups m_sql;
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
        sums.add("tallies", Clauses::matching(filter));
        return;
    }
    filter.since = filter.until = 0;
    const auto add_range = [&](std::int64_t from, std::int64_t to) {
        sums.add("tallies", Clauses::matching(filter)
                                .where("finished_at >= ?", from)
                                .where("finished_at <= ?", to));
    };
    add_range(since != 0 ? since : Limits::min(), first_day * milliseconds_per_day - 1);
    sums.add("daily_totals",
             Clauses::matching(filter).where("day >= ?", first_day).where("day < ?", end_day));
    add_range(end_day * milliseconds_per_day, until != 0 ? until - 1 : Limits::max());
}

} // namespace

std::vector<Result> find_results(Database& database, const Filter& filter, Page page) {
    const Clauses clauses = Clauses::listing(filter, page);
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
        sums.add("tallies", Clauses::matching(filter));
    } else if (filter.since != 0 || filter.until != 0 || (grouping & KS_GROUP_DAY) != 0) {
        add_period(sums, filter);
    } else {
        sums.add("totals", Clauses::matching(filter));
    }
    return sums.totals();
}

std::vector<Attachment> find_attachments(Database& database, const AttachmentQuery& query) {
    const Clauses clauses = Clauses::listing(query);
    std::vector<Attachment> attachments;
    for (Cursor row = database.query(select_attachments + clauses.sql, clauses.values);
         row.next();) {
        attachments.push_back(read_attachment(row));
    }
    return attachments;
}

} // namespace kansosen::sqlite
