#include "schema.hpp"

#include <array>
#include <bit>

namespace kansosen::sqlite {
namespace {

constexpr std::int64_t application_id = 0x4b534e52; // "KSNR"

// Step N turns version N into N + 1. Files hold this text, so never edit a step: append one.
//
// `results` and `attachments` are the data. Each row stands alone, so that damage elsewhere cannot
// cost it. The rest is derived: indexes that hold all that filters and totals need, so that only
// the records asked for are read, and running totals for all time and for each day. `tallies`
// gives each result the columns of a total. Numbers are those of abi/store.h.
constexpr std::array schema_steps{R"sql(
CREATE TABLE results (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL, variant TEXT NOT NULL, ai TEXT NOT NULL, ai_version TEXT NOT NULL,
  level INTEGER NOT NULL, mode INTEGER NOT NULL, seat INTEGER NOT NULL, verdict INTEGER NOT NULL,
  help INTEGER NOT NULL, finished_at INTEGER NOT NULL, checksum INTEGER NOT NULL,
  record TEXT NOT NULL);
CREATE TABLE attachments (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL, kind TEXT NOT NULL, version INTEGER NOT NULL,
  sort_order INTEGER NOT NULL, checksum INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (id, kind));

CREATE INDEX results_by_time
  ON results (finished_at, id, game, variant, ai, level, mode, help, verdict);
CREATE INDEX results_by_game
  ON results (game, finished_at, id, variant, ai, level, mode, help, verdict);
CREATE INDEX attachments_by_kind ON attachments (kind, sort_order, id);

CREATE VIEW tallies AS SELECT
  number, id, finished_at, finished_at / 86400000 AS day, game, variant, ai, level, mode,
  1 + (help <> 0) AS assistance,
  1 AS games, verdict = 1 AS wins, verdict = 2 AS draws, verdict = 3 AS losses
  FROM results;
CREATE TABLE totals (
  game TEXT, variant TEXT, ai TEXT, level INTEGER, mode INTEGER, assistance INTEGER,
  games INTEGER, wins INTEGER, draws INTEGER, losses INTEGER,
  PRIMARY KEY (game, variant, ai, level, mode, assistance)) WITHOUT ROWID;
CREATE TABLE daily_totals (
  day INTEGER, game TEXT, variant TEXT, ai TEXT, level INTEGER, mode INTEGER, assistance INTEGER,
  games INTEGER, wins INTEGER, draws INTEGER, losses INTEGER,
  PRIMARY KEY (day, game, variant, ai, level, mode, assistance)) WITHOUT ROWID;

CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
  INSERT INTO totals
    SELECT game, variant, ai, level, mode, assistance, games, wins, draws, losses
    FROM tallies WHERE number = new.number
    ON CONFLICT (game, variant, ai, level, mode, assistance) DO UPDATE
    SET games = games + 1, wins = wins + excluded.wins, draws = draws + excluded.draws,
      losses = losses + excluded.losses;
  INSERT INTO daily_totals
    SELECT day, game, variant, ai, level, mode, assistance, games, wins, draws, losses
    FROM tallies WHERE number = new.number
    ON CONFLICT (day, game, variant, ai, level, mode, assistance) DO UPDATE
    SET games = games + 1, wins = wins + excluded.wins, draws = draws + excluded.draws,
      losses = losses + excluded.losses;
END;
CREATE TRIGGER discount_result AFTER DELETE ON results BEGIN
  UPDATE totals
    SET games = games - 1, wins = wins - (old.verdict = 1), draws = draws - (old.verdict = 2),
      losses = losses - (old.verdict = 3)
    WHERE (game, variant, ai, level, mode, assistance) =
      (old.game, old.variant, old.ai, old.level, old.mode, 1 + (old.help <> 0));
  UPDATE daily_totals
    SET games = games - 1, wins = wins - (old.verdict = 1), draws = draws - (old.verdict = 2),
      losses = losses - (old.verdict = 3)
    WHERE (day, game, variant, ai, level, mode, assistance) = (old.finished_at / 86400000,
      old.game, old.variant, old.ai, old.level, old.mode, 1 + (old.help <> 0));
  DELETE FROM totals WHERE game = old.game AND games = 0;
  DELETE FROM daily_totals WHERE day = old.finished_at / 86400000 AND game = old.game AND games = 0;
END;
CREATE TRIGGER keep_result BEFORE UPDATE ON results BEGIN
  SELECT RAISE(ABORT, 'A result can be added or deleted, but not changed');
END;
)sql"};

constexpr auto current_version = static_cast<std::int64_t>(schema_steps.size());

// From SQLite's file format.
constexpr std::string_view file_magic{"SQLite format 3\0", 16};
constexpr std::size_t header_size = 100;
constexpr std::size_t version_offset = 60;
constexpr std::size_t application_offset = 68;

std::int64_t header_field(std::string_view header, std::size_t offset) {
    std::int64_t value = 0;
    for (const char byte : header.substr(offset, 4)) {
        value = value * 256 + static_cast<unsigned char>(byte);
    }
    return value;
}

void refuse_if_newer(const Database& database, std::int64_t version) {
    if (version > current_version) {
        throw Error(Text("{1} is from a newer release of Kansosen: it has format {2}, and this "
                         "release reads up to format {3}",
                         name_of(database.path()), version, current_version),
                    KS_UNSUPPORTED);
    }
}

std::int64_t readable_version(Database& database) {
    const std::int64_t version = database.integer("PRAGMA user_version");
    refuse_if_newer(database, version);
    if (version < 0) {
        throw database.damage("its format number is negative");
    }
    return version;
}

// SQLite notices missing pages, but pads a partial one. A full disk can leave one too, harmlessly,
// while the log still has that page.
void check_last_page(Database& database) {
    std::error_code no_log;
    const auto logged = std::filesystem::file_size(Path(database.path()) += "-wal", no_log);
    if ((no_log || logged == 0) &&
        database.file_size() % database.integer("PRAGMA page_size") != 0) {
        throw database.damage("it has been cut short");
    }
}

void upgrade(Database& database) {
    Transaction transaction(database, Access::write);
    // Read under the lock, because another process may have just done the same.
    for (auto version = readable_version(database); version < current_version; ++version) {
        database.run_script(schema_steps.at(static_cast<std::size_t>(version)));
    }
    database.run("PRAGMA application_id = " + std::to_string(application_id));
    database.run("PRAGMA user_version = " + std::to_string(current_version));
    transaction.commit();
}

} // namespace

void check_header(const Database& database) {
    const std::string header = database.file_bytes(0, header_size);
    // SQLite itself puts the first byte in a new file on some file systems.
    if (header.empty() || header == file_magic.substr(0, 1)) {
        return;
    }
    if (header.size() < header_size || !header.starts_with(file_magic)) {
        throw database.damage("it does not start as a database does");
    }
    if (const std::int64_t id = header_field(header, application_offset); id != application_id) {
        if (std::popcount(static_cast<std::uint64_t>(id ^ application_id)) <= 8 && id != 0) {
            throw database.damage("its header has been altered");
        }
        throw InvalidInput("{1} is another program's database", name_of(database.path()));
    }
    refuse_if_newer(database, header_field(header, version_offset));
}

void prepare(Database& database) {
    check_header(database);
    const std::int64_t version = readable_version(database);
    check_last_page(database);
    database.run_script("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                        "PRAGMA cell_size_check = ON; PRAGMA trusted_schema = OFF;"
                        "PRAGMA secure_delete = ON;"    // Or a recovery would find deleted rows.
                        "PRAGMA temp_store = MEMORY;"); // Android has no temporary folder.
    if (version < current_version) {
        upgrade(database);
    }
    // Last, so that a new file has its application id in the header and not only in the log.
    database.use_write_ahead_log();
}

void check_version(Database& database) {
    readable_version(database);
}

void check_definitions(Database& database) {
    Database model(":memory:");
    upgrade(model);
    Cursor wanted = model.query("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL");
    while (wanted.next()) {
        const std::string name = wanted.bytes(0);
        Cursor found = database.query("SELECT sql FROM sqlite_master WHERE name = ?", {name});
        if (!found.next() || found.bytes(0) != wanted.bytes(1)) {
            throw database.damage(Text("\"{1}\" is missing or altered", name));
        }
    }
}

} // namespace kansosen::sqlite
