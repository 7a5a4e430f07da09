// Keeps results in MariaDB or MySQL, which any number of programs may share.
#include "../../common/translations.hpp"
#include "queries.hpp"
#include "schema.hpp"

#include <kansosen/sdk/plugin.hpp>

#include <atomic>
#include <functional>
#include <random>

namespace kansosen::mariadb {
namespace {

// In turn within a process, so that its connections differ, and from anywhere between processes.
int next_slot() {
    constexpr unsigned slot_count = 16;
    static std::atomic<unsigned> next = std::random_device()();
    return static_cast<int>(next++ % slot_count);
}

class MariaDbStore {
public:
    static StoreInfo info() {
        return {.id = "mariadb",
                .name = "MariaDB",
                .summary = translatable("Keeps results on a MariaDB or MySQL server."),
                .options = {{.key = "option-file",
                             .label = translatable("Option file"),
                             .help = translatable(
                                 "A file like my.cnf, with the server's address and the login."),
                             .type = KS_OPTION_PATH}}};
    }

    explicit MariaDbStore(StoreSetup& setup)
        : m_address(Address::from_environment(setup.settings.text("option-file"))) {
        transact([&](Session& session) {
            if (!commits_are_durable(session)) {
                setup.notice =
                    translatable("A crash of the database can lose the latest results. Set "
                                 "innodb_flush_log_at_trx_commit to 1");
            }
        });
    }

    ks_append_answer append(const Result& result) {
        ks_append_answer answer = KS_APPEND_STORED;
        transact([&](Session& session) { answer = insert_result(session, result, m_slot); });
        return answer;
    }

    std::vector<Result> list(const Filter& filter, Page page) {
        std::vector<Result> found;
        transact([&](Session& session) { found = select_results(session, filter, page); });
        return found;
    }

    std::vector<Total> totals(const Filter& filter, Grouping grouping) {
        std::vector<Total> found;
        transact([&](Session& session) { found = select_totals(session, filter, grouping); });
        return found;
    }

    void remove(const std::string& id) {
        transact([&](Session& session) { delete_result(session, id, m_slot); });
    }

    void attach(const Attachment& attachment) {
        transact([&](Session& session) { replace_attachment(session, attachment); });
    }

    std::vector<Attachment> attachments(const AttachmentQuery& query) {
        std::vector<Attachment> found;
        transact([&](Session& session) { found = select_attachments(session, query); });
        return found;
    }

    void detach(const std::string& id, const std::string& kind) {
        transact([&](Session& session) {
            session.query("DELETE FROM kansosen_attachments WHERE id = ? AND kind = ?", {id, kind});
        });
    }

private:
    // Every operation is safe to repeat, even if its commit arrived and only the answer was lost.
    void transact(const std::function<void(Session&)>& work) {
        constexpr int most_attempts = 4;
        for (int attempt = 1;; ++attempt) {
            const bool was_connected = m_session != nullptr;
            try {
                run_once(work);
                return;
            } catch (const ServerError& failure) {
                const bool may_pass =
                    failure.is_conflict() || (failure.is_disconnection() && was_connected);
                if (!may_pass || attempt == most_attempts) {
                    throw;
                }
                m_slot = failure.is_conflict() ? next_slot() : m_slot;
            }
        }
    }

    // After a failure the session is dropped, which also undoes its transaction.
    void run_once(const std::function<void(Session&)>& work) {
        std::unique_ptr<Session> session = std::move(m_session);
        if (!session) {
            session = std::make_unique<Session>(m_address);
            prepare_schema(*session);
        }
        work(*session);
        session->commit();
        m_session = std::move(session);
    }

    Address m_address;
    std::unique_ptr<Session> m_session;
    int m_slot = next_slot();
};

} // namespace
} // namespace kansosen::mariadb

KANSOSEN_PLUGIN({.name = "MariaDB",
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                store<kansosen::mariadb::MariaDbStore>())
