#include "recent_copy.hpp"

#include "files.hpp"
#include "rows.hpp"

#include <kansosen/sdk/log.hpp>

namespace kansosen::sqlite {
namespace {

constexpr std::int64_t megabyte = 1 << 20;

template <class Work> void log_failure_of(Work work) noexcept {
    try {
        work();
    } catch (const std::exception& failure) {
        log(KS_LOG_WARNING, failure.what());
    }
}

bool is_due(const Database& database) {
    constexpr std::chrono::seconds shortest_wait{5};
    std::error_code missing;
    const auto made = std::filesystem::last_write_time(recent_copy_of(database.path()), missing);
    // The clock may have gone back.
    return missing || std::chrono::abs(std::filesystem::file_time_type::clock::now() - made) >=
                          shortest_wait + std::chrono::seconds(2 * database.file_size() / megabyte);
}

} // namespace

Path recent_copy_of(const Path& database) {
    return suffixed(database, ".backup");
}

void RecentCopy::note_opening(Database& database) noexcept {
    log_failure_of([&] {
        m_is_behind =
            m_is_behind || (!is_present(recent_copy_of(database.path())) &&
                            database.integer("SELECT EXISTS (SELECT 1 FROM results)") != 0);
    });
}

void RecentCopy::renew_if_due(Database& database) noexcept {
    log_failure_of([&] {
        if (m_is_behind && is_due(database)) {
            renew(database);
        }
    });
}

void RecentCopy::renew_at_close(Database& database) noexcept {
    constexpr std::int64_t quick_to_copy = 32 * megabyte;
    log_failure_of([&] {
        if (m_is_behind && (database.file_size() <= quick_to_copy || is_due(database))) {
            renew(database);
        }
    });
}

void RecentCopy::forget(const Database& database, const std::string& id) noexcept {
    log_failure_of([&] {
        if (const Path path = recent_copy_of(database.path()); is_present(path)) {
            const FileLock lock(database.path());
            Database copy(path);
            copy.run_script("PRAGMA secure_delete = ON");
            Transaction transaction(copy, Access::write);
            delete_rows(copy, id);
            transaction.commit();
        }
    });
}

// The old copy goes only for one in which every row is sound.
void RecentCopy::renew(Database& database) {
    const FileLock lock(database.path());
    if (database.has_moved()) {
        return;
    }
    const ScratchFile draft(suffixed(database.path(), ".copying"));
    database.run("VACUUM INTO ?", {name_of(draft.path())});
    {
        Database copy(draft.path());
        check_rows(copy);
        // VACUUM INTO leaves the flushing to whoever writes next.
        copy.run("PRAGMA user_version = " + std::to_string(copy.integer("PRAGMA user_version")));
    }
    move_files(draft.path(), recent_copy_of(database.path()));
    m_is_behind = false;
}

} // namespace kansosen::sqlite
