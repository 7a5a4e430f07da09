// Keeps results in one SQLite file, which several processes may share.
#include "../../common/translations.hpp"
#include "queries.hpp"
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
    await_recovery(path);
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

    explicit SqliteStore(StoreSetup& setup) {
        const Path path = locate_file(setup);
        if (setup.recover) {
            setup.notice = recover(path);
        }
        m_database = open_results(path);
    }

    ks_append_answer append(const Result& result) {
        ks_append_answer answer = KS_APPEND_STORED;
        transact(Access::write, [&] { answer = write_result(*m_database, result); });
        return answer;
    }

    std::vector<Result> list(const Filter& filter, Page page) {
        std::vector<Result> found;
        transact(Access::read, [&] { found = find_results(*m_database, filter, page); });
        return found;
    }

    std::vector<Total> totals(const Filter& filter, Grouping grouping) {
        std::vector<Total> found;
        transact(Access::read, [&] { found = find_totals(*m_database, filter, grouping); });
        return found;
    }

    void remove(const std::string& id) {
        transact(Access::write, [&] {
            m_database->run("DELETE FROM results WHERE id = ?", {id});
            m_database->run("DELETE FROM attachments WHERE id = ?", {id});
        });
    }

    void attach(const Attachment& attachment) {
        transact(Access::write, [&] { write_attachment(*m_database, attachment); });
    }

    std::vector<Attachment> attachments(const AttachmentQuery& query) {
        std::vector<Attachment> found;
        transact(Access::read, [&] { found = find_attachments(*m_database, query); });
        return found;
    }

    void detach(const std::string& id, const std::string& kind) {
        transact(Access::write, [&] {
            m_database->run("DELETE FROM attachments WHERE id = ? AND kind = ?", {id, kind});
        });
    }

private:
    // Follows the path to a new file if a recovery elsewhere has set the open one aside.
    void transact(Access access, const std::function<void()>& work) {
        if (m_database->has_moved() || !transact_if_in_place(access, work)) {
            m_database = open_results(m_database->path());
            if (!transact_if_in_place(access, work)) {
                throw Error(Text("{1} was moved while in use", name_of(m_database->path())),
                            KS_UNAVAILABLE);
            }
        }
    }

    bool transact_if_in_place(Access access, const std::function<void()>& work) {
        Transaction transaction(*m_database, access);
        if (m_database->has_moved()) { // It can move during the wait for the lock.
            return false;
        }
        check_version(*m_database);
        work();
        transaction.commit();
        return true;
    }

    std::unique_ptr<Database> m_database;
};

} // namespace
} // namespace kansosen::sqlite

KANSOSEN_PLUGIN({.name = "SQLite",
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                store<kansosen::sqlite::SqliteStore>())
