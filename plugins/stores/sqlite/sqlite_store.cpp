// Keeps results in one SQLite file, which several processes may share.
#include "../../common/translations.hpp"
#include "files.hpp"
#include "queries.hpp"
#include "recent_copy.hpp"
#include "recovery.hpp"
#include "rows.hpp"
#include "schema.hpp"

#include <kansosen/sdk/plugin.hpp>

#include <functional>

namespace kansosen::sqlite {
namespace {

Path utf8_path(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

// Absolute, so that SQLite cannot take it for a URI or ":memory:", and with links followed,
// because the journals lie beside the real file.
Path locate_file(const StoreSetup& setup) {
    const std::string& chosen = setup.settings.text("path");
    const Path path =
        chosen.empty() ? utf8_path(setup.data_folder) / "results.sqlite" : utf8_path(chosen);
    try {
        const Path absolute = std::filesystem::absolute(path);
        std::filesystem::create_directories(absolute.parent_path());
        return std::filesystem::weakly_canonical(absolute);
    } catch (const std::filesystem::filesystem_error& error) {
        throw Error(Text("Cannot use {1}: {2}", name_of(path), error.code().message()),
                    KS_UNAVAILABLE);
    }
}

std::unique_ptr<Database> open_results(const Path& path) {
    make_or_require_file(path);
    auto database = std::make_unique<Database>(path);
    prepare(*database);
    database->merge_log_on_close();
    return database;
}

class SqliteStore {
public:
    static StoreInfo info() {
        return {.id = "sqlite",
                .name = "SQLite",
                .summary = translatable("Keeps results in a file on this device."),
                .options = {
                    {.key = "path",
                     .label = translatable("Database file"),
                     .help = translatable("Leave it empty for results.sqlite in the data folder."),
                     .type = KS_OPTION_PATH}}};
    }

    explicit SqliteStore(StoreSetup& setup) : m_path(locate_file(setup)) {
        if (setup.recover) {
            try {
                setup.notice = recover(m_path);
            } catch (const Unwritable& failure) {
                throw Unwritable(
                    Text("{1} is damaged, and cannot be rebuilt until its folder can be "
                         "written to. {2}",
                         name_of(m_path), failure.cause()));
            }
        }
        transact(Access::read, [](Database&) {});
    }
    SqliteStore(const SqliteStore&) = delete;
    SqliteStore& operator=(const SqliteStore&) = delete;

    ~SqliteStore() {
        if (m_database) {
            m_copy.renew_at_close(*m_database);
        }
    }

    ks_append_answer append(const Result& result) {
        ks_append_answer answer = KS_APPEND_STORED;
        transact(Access::write,
                 [&](Database& database) { answer = write_result(database, result); });
        m_copy.renew_if_due(*m_database);
        return answer;
    }

    std::vector<Result> list(const Filter& filter, Page page) {
        std::vector<Result> found;
        transact(Access::read,
                 [&](Database& database) { found = find_results(database, filter, page); });
        return found;
    }

    std::vector<Total> totals(const Filter& filter, Grouping grouping) {
        std::vector<Total> found;
        transact(Access::read,
                 [&](Database& database) { found = find_totals(database, filter, grouping); });
        return found;
    }

    void remove(const std::string& id) {
        transact(Access::write, [&](Database& database) { delete_rows(database, id); });
        RecentCopy::forget(*m_database, id);
    }

    void attach(const Attachment& attachment) {
        transact(Access::write,
                 [&](Database& database) { write_attachment(database, attachment); });
    }

    std::vector<Attachment> attachments(const AttachmentQuery& query) {
        std::vector<Attachment> found;
        transact(Access::read,
                 [&](Database& database) { found = find_attachments(database, query); });
        return found;
    }

    void detach(const std::string& id, const std::string& kind) {
        transact(Access::write, [&](Database& database) {
            database.run("DELETE FROM attachments WHERE id = ? AND kind = ?", {id, kind});
        });
    }

private:
    using Work = std::function<void(Database&)>;

    void transact(Access access, const Work& work) {
        try {
            transact_in_open_file(access, work);
        } catch (const Unwritable&) {
            if (access == Access::write || !std::filesystem::is_regular_file(m_path)) {
                throw;
            }
            m_database.reset();
            Database snapshot(m_path, Access::read);
            check_header(snapshot);
            check_version(snapshot);
            work(snapshot);
        }
        if (access == Access::write) {
            m_copy.note_change();
        }
    }

    // Follows the path to a new file if a recovery elsewhere has set the open one aside.
    void transact_in_open_file(Access access, const Work& work) {
        if (!m_database || m_database->has_moved() || !transact_if_in_place(access, work)) {
            m_database = open_results(m_path);
            m_copy.note_opening(*m_database);
            if (!transact_if_in_place(access, work)) {
                throw Error(Text("{1} was moved while in use", name_of(m_path)), KS_UNAVAILABLE);
            }
        }
    }

    bool transact_if_in_place(Access access, const Work& work) {
        Transaction transaction(*m_database, access);
        if (m_database->has_moved()) { // It can move during the wait for the lock.
            return false;
        }
        check_version(*m_database);
        work(*m_database);
        transaction.commit();
        return true;
    }

    Path m_path;
    std::unique_ptr<Database> m_database; // Null while the file cannot be written.
    RecentCopy m_copy;
};

} // namespace
} // namespace kansosen::sqlite

KANSOSEN_PLUGIN({.name = "SQLite",
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                store<kansosen::sqlite::SqliteStore>())
