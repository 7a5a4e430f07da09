#include "recovery.hpp"

#include "files.hpp"
#include "recent_copy.hpp"
#include "rows.hpp"
#include "salvage.hpp"
#include "schema.hpp"

#include <optional>

namespace kansosen::sqlite {
namespace {

struct Recovered {
    std::int64_t from_file = 0;
    std::int64_t from_copy = 0;
};

// A file that is missing may be only between the two renames of a recovery, so take the lock first.
void require_content(const Path& path) {
    std::error_code unreadable;
    if (!is_present(path) && is_present(recent_copy_of(path))) {
        throw Error(Text("{1} is missing", name_of(path)), KS_DAMAGED);
    }
    if (std::filesystem::file_size(path, unreadable) <= 1 && !unreadable) {
        throw Error(Text("{1} is damaged: {2}", name_of(path), Text("it is empty")), KS_DAMAGED);
    }
}

void examine(const Path& path) {
    require_content(path);
    if (!is_present(path)) {
        return;
    }
    Database database(path);
    prepare(database);
    const Transaction snapshot(database, Access::read);
    check_definitions(database);
    if (Cursor report = database.query("PRAGMA integrity_check(1)");
        report.next() && report.bytes(0) != "ok") {
        throw database.damage(report.bytes(0));
    }
    check_rows(database);
}

// Takes the file's write lock, if the damage allows that, and gives how many results it had, if
// that can still be told.
std::optional<std::int64_t> lock_and_count(Database& damaged) {
    if (damaged.file_size() == 0 || meets_damage([&] { check_header(damaged); })) {
        return std::nullopt;
    }
    // This makes SQLite put up with a file that is too short and with definitions it cannot parse.
    meets_damage([&] { damaged.run("PRAGMA writable_schema = ON"); });
    meets_damage([&] { damaged.run("BEGIN IMMEDIATE"); });
    for (const char* sql : {"SELECT count(*) FROM results", "SELECT sum(games) FROM totals"}) {
        std::int64_t count = 0;
        if (!meets_damage([&] { count = damaged.integer(sql); })) {
            return count;
        }
    }
    return std::nullopt;
}

Recovered write_replacement(const Path& draft, const Database* damaged, const Path& copy) {
    Database fresh(draft);
    prepare(fresh);
    // Without a log, so that the commit leaves everything in the one file that is renamed.
    fresh.run("PRAGMA journal_mode = DELETE");
    Transaction transaction(fresh, Access::write);
    Recovered counts;
    if (damaged != nullptr) {
        salvage_rows(*damaged, fresh);
        counts.from_file = fresh.integer("SELECT count(*) FROM results");
    }
    if (is_present(copy)) {
        salvage_rows(Database(copy), fresh);
        counts.from_copy = fresh.integer("SELECT count(*) FROM results") - counts.from_file;
    }
    transaction.commit();
    return counts;
}

Path unused_name(const Path& path) {
    Path name = suffixed(path, ".damaged");
    for (int number = 2; is_name_taken(name); ++number) {
        name = suffixed(path, ".damaged-" + std::to_string(number));
    }
    return name;
}

Text loss_in_words(Recovered counts, std::optional<std::int64_t> before) {
    const std::int64_t restored = counts.from_file + counts.from_copy;
    if (before && *before >= restored) {
        return {translatable("Lost: {1}."), *before - restored};
    }
    return {translatable("Whether any were lost cannot be told.")};
}

} // namespace

Text recover(const Path& path) {
    const auto is_damaged = [&path] { return meets_damage([&path] { examine(path); }); };
    if (!is_damaged()) {
        return {};
    }
    const FileLock lock(path);
    if (!is_damaged()) {
        return {}; // Another process got there first.
    }
    std::unique_ptr<Database> damaged =
        is_present(path) ? std::make_unique<Database>(path) : nullptr;
    const bool was_missing = damaged == nullptr;
    const std::optional<std::int64_t> before = damaged ? lock_and_count(*damaged) : std::nullopt;
    const ScratchFile draft(suffixed(path, ".recovering"));
    const Recovered counts = write_replacement(draft.path(), damaged.get(), recent_copy_of(path));
#ifdef _WIN32
    damaged.reset(); // An open file cannot be renamed.
#endif
    const Path aside = unused_name(path);
    move_files(path, aside);
    move_files(draft.path(), path);
    if (was_missing) {
        return {
            translatable("The results file was missing. Results restored from its copy: {1}. To "
                         "start without them, delete {2} as well."),
            counts.from_copy, name_of(recent_copy_of(path))};
    }
    return {translatable("The results file was damaged, and has been set aside as {1}. Results "
                         "saved from it: {2}. Restored from its recent copy: {3}. {4}"),
            name_of(aside), counts.from_file, counts.from_copy, loss_in_words(counts, before)};
}

void make_or_require_file(const Path& path) {
    if (is_present(path)) {
        return require_content(path);
    }
    const FileLock lock(path);
    require_content(path);
    if (!is_present(path)) {
        const ScratchFile draft(suffixed(path, ".recovering"));
        write_replacement(draft.path(), nullptr, recent_copy_of(path));
        move_files(draft.path(), path);
    }
}

} // namespace kansosen::sqlite
