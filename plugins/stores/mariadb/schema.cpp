#include "schema.hpp"

#include <mysqld_error.h>

namespace kansosen::mariadb {
namespace {

struct SchemaStatement {
    std::int64_t version; // That it leads to.
    const char* sql;
};

// Never edit a statement: append one. The server cannot undo them, and several programs may upgrade
// at once, so each must be safe to repeat.
//
// Texts are binary, so that they compare byte for byte. Every table has a primary key, as Galera
// needs. A total is split over slots, so that writers do not queue for one row's lock while its
// holder waits for the disk.
constexpr SchemaStatement schema_statements[]{
    {1, R"sql(CREATE TABLE IF NOT EXISTS kansosen_results (
  number BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY, id VARBINARY(255) NOT NULL UNIQUE,
  game VARBINARY(255) NOT NULL, variant VARBINARY(255) NOT NULL, ai VARBINARY(255) NOT NULL,
  ai_version VARBINARY(255) NOT NULL, level INT UNSIGNED NOT NULL, mode INT NOT NULL,
  seat INT NOT NULL, verdict INT NOT NULL, help INT UNSIGNED NOT NULL,
  finished_at BIGINT NOT NULL, record MEDIUMBLOB NOT NULL,
  INDEX by_time (finished_at, id), INDEX by_game (game, finished_at, id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC)sql"},
    {1, R"sql(CREATE TABLE IF NOT EXISTS kansosen_totals (
  game VARBINARY(255) NOT NULL, variant VARBINARY(255) NOT NULL, ai VARBINARY(255) NOT NULL,
  level INT UNSIGNED NOT NULL, mode INT NOT NULL, assistance INT NOT NULL, slot INT NOT NULL,
  games BIGINT NOT NULL, wins BIGINT NOT NULL, draws BIGINT NOT NULL, losses BIGINT NOT NULL,
  PRIMARY KEY (game, variant, ai, level, mode, assistance, slot)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC)sql"},
    {1, R"sql(CREATE TABLE IF NOT EXISTS kansosen_attachments (
  id VARBINARY(255) NOT NULL, kind VARBINARY(255) NOT NULL, version INT UNSIGNED NOT NULL,
  sort_order BIGINT NOT NULL, data MEDIUMBLOB NOT NULL,
  PRIMARY KEY (id, kind), INDEX by_kind (kind, sort_order, id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC)sql"},
    {1, "CREATE TABLE IF NOT EXISTS kansosen_schema (version INT NOT NULL PRIMARY KEY)"
        " ENGINE = InnoDB"}};

constexpr std::int64_t current_version = std::rbegin(schema_statements)->version;

std::int64_t stored_version(Session& session) {
    try {
        return integer_in(session.query("SELECT MAX(version) FROM kansosen_schema").at(0).at(0));
    } catch (const ServerError& failure) {
        if (failure.code() != ER_NO_SUCH_TABLE) {
            throw;
        }
        return 0;
    }
}

} // namespace

void prepare_schema(Session& session) {
    const std::int64_t version = stored_version(session);
    session.commit();
    if (version > current_version) {
        throw Error(Text("The database is from a newer release of Kansosen: it has format {1}, and "
                         "this release reads up to format {2}",
                         version, current_version),
                    KS_UNSUPPORTED);
    }
    if (version < current_version) {
        for (const SchemaStatement& statement : schema_statements) {
            if (statement.version > version) {
                session.run_plain(statement.sql);
            }
        }
        session.query("INSERT IGNORE INTO kansosen_schema VALUES (?)", {current_version});
        session.commit();
    }
}

bool commits_are_durable(Session& session) {
    const auto setting =
        integer_in(session.query("SELECT @@innodb_flush_log_at_trx_commit").at(0).at(0));
    return setting == 1 || setting == 3;
}

} // namespace kansosen::mariadb
