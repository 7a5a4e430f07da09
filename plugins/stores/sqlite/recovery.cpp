#include "recovery.hpp"

#include "rows.hpp"
#include "schema.hpp"

#include <array>
#include <functional>

namespace kansosen::sqlite {
namespace {

// The database comes last, because SQLite deletes a journal that it finds without one.
constexpr std::array file_suffixes{"-journal", "-wal", "-shm", ""};

// Rows are numbered upwards from 1, and no file gets this far.
constexpr std::int64_t end_of_rows = std::int64_t{1} << 40;

Path suffixed(Path path, const std::string& suffix) {
    return path += suffix;
}

bool is_present(const Path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unreachable));
}

// One recovery at a time. The empty file stays, because deleting it would race with its next user.
class RecoveryLock {
public:
    static Path file_for(const Path& path) { return suffixed(path, ".lock"); }

    explicit RecoveryLock(const Path& path) : m_file(file_for(path)) {
        m_file.run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;");
    }

private:
    Database m_file;
};

// Failures of other kinds, such as a lock or a full disk, pass through.
bool meets_damage(const std::function<void()>& work) {
    try {
        work();
        return false;
    } catch (const Error& error) {
        if (error.status() != KS_DAMAGED) {
            throw;
        }
        return true;
    }
}

void examine(const Path& path) {
    Database database(path);
    prepare(database);
    const Transaction snapshot(database, Access::read);
    check_definitions(database);
    if (Cursor report = database.query("PRAGMA integrity_check(1)");
        report.next() && report.bytes(0) != "ok") {
        throw database.damage(report.bytes(0));
    }
    for (Cursor row = database.query(select_results); row.next();) {
        read_result(row);
    }
    for (Cursor row = database.query(select_attachments); row.next();) {
        read_attachment(row);
    }
}

// The first row number from `start` on that can be read. Where the rows end is unknown, so the
// steps grow by 1/128 of the way come, and after a success start again from the last failure.
std::int64_t first_readable(std::int64_t start, const std::function<bool(std::int64_t)>& can_read) {
    std::int64_t untried = start;
    for (std::int64_t number = start; number < end_of_rows;) {
        if (!can_read(number)) {
            untried = number + 1;
            number = untried + (number - start) / 128;
        } else if (number == untried) {
            return number;
        } else {
            start = number = untried;
        }
    }
    return end_of_rows;
}

// Damage ends a scan, so another starts beyond it. `visit` may see a row more than once.
void visit_readable(Database& database, const char* select,
                    const std::function<void(const Cursor&)>& visit) {
    const std::string sql = std::string(select) + " WHERE number >= ? ORDER BY number";
    const auto can_read = [&](std::int64_t number) {
        bool is_in_order = true;
        const bool failed = meets_damage([&] {
            if (Cursor row = database.query(sql, {number}); row.next()) {
                visit(row);
                is_in_order = row.integer(0) >= number;
            }
        });
        return !failed && is_in_order;
    };
    std::int64_t next = 1;
    const auto scan = [&] {
        const std::int64_t start = next++;
        for (Cursor row = database.query(sql, {start}); row.next();) {
            visit(row);
            next = std::clamp(row.integer(0), start, end_of_rows) + 1;
        }
    };
    while (next < end_of_rows && meets_damage(scan)) {
        next = first_readable(next, can_read);
    }
}

// Returns the file ready for reading, with its write lock held if the damage allows that, or
// nothing if not even its header is left.
std::unique_ptr<Database> open_damaged(const Path& path) {
    auto damaged = std::make_unique<Database>(path);
    if (meets_damage([&] { check_header(*damaged); })) {
        return nullptr;
    }
    // This makes SQLite put up with a file that is too short and with definitions it cannot parse.
    meets_damage([&] { damaged->run("PRAGMA writable_schema = ON"); });
    meets_damage([&] { damaged->run("BEGIN IMMEDIATE"); });
    return damaged;
}

// Returns the number of results.
std::int64_t write_replacement(const Path& path, Database* damaged) {
    Database fresh(path);
    prepare(fresh);
    // Without a log, so that the commit leaves everything in the one file that is renamed.
    fresh.run("PRAGMA journal_mode = DELETE");
    Transaction transaction(fresh, Access::write);
    if (damaged != nullptr) {
        visit_readable(*damaged, select_results,
                       [&](const Cursor& row) { write_result(fresh, read_result(row)); });
        visit_readable(*damaged, select_attachments,
                       [&](const Cursor& row) { write_attachment(fresh, read_attachment(row)); });
    }
    transaction.commit();
    return fresh.integer("SELECT count(*) FROM results");
}

void discard_files(const Path& path) {
    for (const char* suffix : file_suffixes) {
        std::error_code ignored;
        std::filesystem::remove(suffixed(path, suffix), ignored);
    }
}

void move_files(const Path& from, const Path& to) {
    for (const char* suffix : file_suffixes) {
        std::error_code cause;
        if (const Path file = suffixed(from, suffix); is_present(file)) {
            std::filesystem::rename(file, suffixed(to, suffix), cause);
        }
        if (cause) {
            throw Error(Text("Cannot rename {1}: {2}", name_of(from), cause.message()),
                        KS_UNAVAILABLE);
        }
    }
}

Path unused_name(const Path& path) {
    Path name = suffixed(path, ".damaged");
    const auto is_taken = [&name](const char* suffix) {
        return is_present(suffixed(name, suffix));
    };
    for (int number = 2; std::ranges::any_of(file_suffixes, is_taken); ++number) {
        name = suffixed(path, ".damaged-" + std::to_string(number));
    }
    return name;
}

} // namespace

Text recover(const Path& path) {
    const auto is_damaged = [&path] {
        return is_present(path) && meets_damage([&path] { examine(path); });
    };
    if (!is_damaged()) {
        return {};
    }
    const RecoveryLock lock(path);
    if (!is_damaged()) {
        return {}; // Another process got there first.
    }

    std::unique_ptr<Database> damaged = open_damaged(path);
    const Path draft = suffixed(path, ".recovering");
    discard_files(draft);
    std::int64_t saved = 0;
    try {
        saved = write_replacement(draft, damaged.get());
    } catch (...) {
        discard_files(draft);
        throw;
    }
#ifdef _WIN32
    damaged.reset(); // An open file cannot be renamed.
#endif
    const Path aside = unused_name(path);
    move_files(path, aside);
    move_files(draft, path);
    return {
        translatable(
            "The results file was damaged, and has been set aside as {1}. Results saved from it: "
            "{2}."),
        name_of(aside), saved};
}

void await_recovery(const Path& path) {
    if (!is_present(path) && is_present(RecoveryLock::file_for(path))) {
        const RecoveryLock finished(path);
    }
}

} // namespace kansosen::sqlite
