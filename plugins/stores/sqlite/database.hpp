// SQLite's handles, owned. Failures throw Error with the ABI's status, the file and the cause.
#pragma once

#include <kansosen/sdk/error.hpp>

#include <sqlite3.h>

#include <filesystem>
#include <functional>
#include <map>
#include <variant>

namespace kansosen::sqlite {

using Path = std::filesystem::path;

std::string name_of(const Path& path); // UTF-8.

struct Blob {
    std::string_view bytes;
};

using Value = std::variant<std::int64_t, std::string_view, Blob>;
using Values = std::vector<Value>;

// The file or its folder cannot be written, which need not keep it from being read.
class Unwritable : public Error {
public:
    explicit Unwritable(Text cause) : Error(std::move(cause), KS_UNAVAILABLE) {}
};

// Failures of other kinds, such as a lock or a full disk, pass through.
bool meets_damage(const std::function<void()>& work);

enum class Access { read, write };

class Database;

// One run of a prepared statement. It must not outlive its database.
class Cursor {
public:
    Cursor(const Database& database, std::shared_ptr<sqlite3_stmt> statement)
        : m_database(database), m_statement(std::move(statement)) {}
    Cursor(Cursor&&) = default;
    ~Cursor();

    // Moves to the next row, if there is one.
    bool next();

    template <class Integer = std::int64_t> [[nodiscard]] Integer integer(int column) const {
        return static_cast<Integer>(sqlite3_column_int64(m_statement.get(), column));
    }
    [[nodiscard]] std::string bytes(int column) const;
    [[nodiscard]] const Database& database() const { return m_database; }

private:
    const Database& m_database;
    std::shared_ptr<sqlite3_stmt> m_statement;
};

// Making one creates a missing file, but neither reads nor changes one that is there.
class Database {
public:
    // For reading alone it takes no lock and needs no room, and so must be closed again soon.
    explicit Database(const Path& path, Access access = Access::write);

    // `values` fill the statement's parameters in order. One cursor at a time for the same SQL.
    Cursor query(const std::string& sql, const Values& values = {});
    void run(const std::string& sql, const Values& values = {});
    std::int64_t integer(const std::string& sql);
    void run_script(const char* sql);

    void use_write_ahead_log();

    // Until this is called closing leaves the log alone, so a file that is refused stays as it was.
    void merge_log_on_close();

    void roll_back() noexcept;

    // These bypass SQL, its locks and its log. Opening the file a second time instead would, on
    // closing, drop the POSIX locks of every connection in the process.
    [[nodiscard]] std::int64_t file_size() const;
    [[nodiscard]] std::string file_bytes(std::uintmax_t offset, std::size_t max_bytes) const;

    // Whether the file was renamed, replaced or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] Error damage(const Text& cause) const;
    void check(int code) const;

private:
    [[nodiscard]] sqlite3_file& file() const;

    Path m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle{nullptr, &sqlite3_close_v2};
    std::map<std::string, std::shared_ptr<sqlite3_stmt>> m_prepared;
};

// Rolls back unless it is committed.
class Transaction {
public:
    // A writer locks at once, because SQLite does not wait for a lock that is needed midway.
    Transaction(Database& database, Access access) : m_database(database) {
        database.run(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { m_database.roll_back(); }

    void commit() { m_database.run("COMMIT"); }

private:
    Database& m_database;
};

} // namespace kansosen::sqlite
