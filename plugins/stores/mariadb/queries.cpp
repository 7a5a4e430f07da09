#include "queries.hpp"

#include "../common/sql_clauses.hpp"

#include <mysqld_error.h>

namespace kansosen::mariadb {
namespace {

using Clauses = sql::Clauses<Values>;

const std::string result_columns =
    "id, game, variant, ai, ai_version, level, mode, seat, verdict, help, finished_at, record";

// Each result with the columns of a total. Numbers are those of abi/store.h.
const std::string tallies =
    "(SELECT *, finished_at DIV 86400000 AS day, 1 + (help <> 0) AS assistance, 1 AS games,"
    " verdict = 1 AS wins, verdict = 2 AS draws, verdict = 3 AS losses FROM kansosen_results)"
    " AS tallies";

Result result_in(Row row) {
    return {.id = row[0],
            .game = row[1],
            .variant = row[2],
            .ai = row[3],
            .ai_version = row[4],
            .level = integer_in<std::uint32_t>(row[5]),
            .mode = integer_in<ks_mode>(row[6]),
            .seat = integer_in<ks_seat>(row[7]),
            .verdict = integer_in<ks_verdict>(row[8]),
            .help = integer_in<std::uint32_t>(row[9]),
            .finished_at = integer_in(row[10]),
            .record = std::move(row[11])};
}

// `change` is 1 or -1. A slot may fall below zero: only the sum counts.
void count_result(Session& session, const Result& result, int slot, std::int64_t change) {
    const auto share = [&](ks_verdict verdict) { return result.verdict == verdict ? change : 0; };
    session.query("INSERT INTO kansosen_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
                  " ON DUPLICATE KEY UPDATE games = games + VALUES(games),"
                  " wins = wins + VALUES(wins), draws = draws + VALUES(draws),"
                  " losses = losses + VALUES(losses)",
                  {result.game, result.variant, result.ai, result.level, result.mode,
                   result.assistance(), slot, change, share(KS_WIN), share(KS_DRAW),
                   share(KS_LOSS)});
}

} // namespace

ks_append_answer insert_result(Session& session, const Result& result, int slot) {
    try {
        session.query("INSERT INTO kansosen_results (" + result_columns +
                          ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {result.id, result.game, result.variant, result.ai, result.ai_version,
                       result.level, result.mode, result.seat, result.verdict, result.help,
                       result.finished_at, result.record});
    } catch (const ServerError& failure) {
        // The failed insert leaves the other row locked, so it is still there to be read.
        if (failure.code() != ER_DUP_ENTRY) {
            throw;
        }
        const std::vector<Row> known =
            session.query("SELECT record FROM kansosen_results WHERE id = ?", {result.id});
        return known.at(0).at(0) == result.record ? KS_APPEND_KNOWN : KS_APPEND_CONFLICT;
    }
    count_result(session, result, slot, 1);
    return KS_APPEND_STORED;
}

void delete_result(Session& session, const std::string& id, int slot) {
    for (Row& row : session.query(
             "SELECT " + result_columns + " FROM kansosen_results WHERE id = ? FOR UPDATE", {id})) {
        session.query("DELETE FROM kansosen_results WHERE id = ?", {id});
        count_result(session, result_in(std::move(row)), slot, -1);
    }
    session.query("DELETE FROM kansosen_attachments WHERE id = ?", {id});
}

std::vector<Result> select_results(Session& session, const Filter& filter, Page page) {
    const Clauses clauses = Clauses::listing(filter, page);
    std::vector<Result> results;
    for (Row& row : session.query("SELECT " + result_columns + " FROM " + tallies + clauses.sql,
                                  clauses.values)) {
        results.push_back(result_in(std::move(row)));
    }
    return results;
}

std::vector<Total> select_totals(Session& session, const Filter& filter, Grouping grouping) {
    const bool needs_results =
        filter.id || filter.since != 0 || filter.until != 0 || (grouping & KS_GROUP_DAY) != 0;
    const Clauses clauses = Clauses::matching(filter);
    const sql::Groups groups(grouping);
    std::vector<Total> totals;
    for (const Row& row :
         session.query("SELECT " + groups.columns + "SUM(wins), SUM(draws), SUM(losses) FROM " +
                           (needs_results ? tallies : "kansosen_totals") + clauses.sql +
                           groups.group_by + " HAVING SUM(games) > 0",
                       clauses.values)) {
        totals.push_back({.game = row[0],
                          .variant = row[1],
                          .ai = row[2],
                          .level = integer_in<std::uint32_t>(row[3]),
                          .mode = integer_in<ks_mode>(row[4]),
                          .assistance = integer_in<ks_assistance>(row[5]),
                          .day = integer_in(row[6]),
                          .wins = integer_in<std::uint64_t>(row[7]),
                          .draws = integer_in<std::uint64_t>(row[8]),
                          .losses = integer_in<std::uint64_t>(row[9])});
    }
    return totals;
}

void replace_attachment(Session& session, const Attachment& attachment) {
    session.query(
        "REPLACE INTO kansosen_attachments VALUES (?, ?, ?, ?, ?)",
        {attachment.id, attachment.kind, attachment.version, attachment.order, attachment.data});
}

std::vector<Attachment> select_attachments(Session& session, const AttachmentQuery& query) {
    const Clauses clauses = Clauses::listing(query);
    std::vector<Attachment> attachments;
    for (Row& row : session.query(
             "SELECT id, kind, version, sort_order, data FROM kansosen_attachments" + clauses.sql,
             clauses.values)) {
        attachments.push_back({row[0], row[1], integer_in<std::uint32_t>(row[2]),
                               integer_in(row[3]), std::move(row[4])});
    }
    return attachments;
}

} // namespace kansosen::mariadb
