#include "client.hpp"
#include "framework/core/backup/device.hpp"

#include "core/base/files.hpp"
#include "core/base/identity.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace kansosen::test {
namespace {

// Setting one up takes seconds.
DatabaseServer& empty_database() {
    static DatabaseServer database;
    CHECK(database.run_sql("DROP DATABASE kansosen; CREATE DATABASE kansosen").empty());
    return database;
}

// Threads that send each of their games until it is acknowledged, and never after that.
class Senders {
public:
    static constexpr int thread_count = 6;

    explicit Senders(const std::vector<int>& ports) {
        for (int i = 0; i < thread_count; ++i) {
            m_threads.push_back(std::async(
                std::launch::async, [this, port = ports[i % ports.size()]] { send_to(port); }));
        }
    }
    Senders(const Senders&) = delete;
    Senders& operator=(const Senders&) = delete;
    ~Senders() { m_gives_up = true; }

    void await_more_results() const { await_rise(m_acknowledged, 40); }
    void await_failures() const { await_rise(m_failures, 2 * thread_count); }

    // How many games were sent.
    int finish() {
        m_is_finishing = true;
        std::ranges::for_each(m_threads, &std::future<void>::get);
        return m_acknowledged;
    }

private:
    static void await_rise(const std::atomic<int>& count, int rise) {
        const int goal = count + rise;
        for (int waits = 0; count < goal; ++waits) {
            REQUIRE(waits < 60'000);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void send_to(int port) {
        while (!m_is_finishing && !m_gives_up) {
            const std::string body = another_win().dump();
            for (int status = 0; !m_gives_up && (status = post(port, body).status) / 100 != 2;
                 ++m_failures) {
                if (status != 0 && status != 503) {
                    throw Error(Text("The server answered {1}", status));
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
            ++m_acknowledged;
        }
    }

    std::atomic<int> m_acknowledged = 0;
    std::atomic<int> m_failures = 0;
    std::atomic<bool> m_is_finishing = false;
    std::atomic<bool> m_gives_up = false;
    std::vector<std::future<void>> m_threads;
};

void check_has_exactly(const DatabaseServer& database, int port, int games) {
    CHECK(database.run_sql("SELECT COUNT(DISTINCT id), COUNT(*) FROM kansosen_results") ==
          Text("{1}\t{1}\n", games).english());
    CHECK(counts_at(port) == std::to_string(games) + " 0 0");
}

const std::vector<std::string> unlimited{"--rate-limit", "0"};

} // namespace

TEST_CASE("Every result is there once after the server is killed in the middle of uploads") {
    const bool is_mariadb = GENERATE(false, true);
    const DatabaseServer* database = is_mariadb ? &empty_database() : nullptr;
    StatsServer server(unlimited, database);
    Senders senders({server.port()});
    for (const int signal : {SIGKILL, SIGTERM, SIGKILL}) {
        senders.await_more_results();
        CHECK(server.stop(signal).status == (signal == SIGTERM ? 0 : 128 + signal));
        senders.await_failures();
        server.start();
    }
    const int sent = senders.finish();
    CHECK(counts_at(server.port()) == std::to_string(sent) + " 0 0");
    if (is_mariadb) {
        check_has_exactly(*database, server.port(), sent);
    }
}

TEST_CASE("Every result is there once after the database is killed in the middle of uploads") {
    DatabaseServer& database = empty_database();
    const StatsServer server(unlimited, &database);
    Senders senders({server.port()});
    for (int round = 0; round < 2; ++round) {
        senders.await_more_results();
        database.crash();
        senders.await_failures();
        const Answer health = get(server.port(), "/healthz");
        database.start();
        CHECK(health.status == 503);
        CHECK_THAT(health.body, !mentions("socket"));
    }
    check_has_exactly(database, server.port(), senders.finish());
    CHECK(get(server.port(), "/healthz").status == 200);
}

TEST_CASE("A backup moves from SQLite to MariaDB and back unchanged", "[backup]") {
    Device first([](const Path& folder) {
        std::filesystem::copy(Path(KANSOSEN_TESTS_DIR) / "released/format-1/app/results.sqlite",
                              folder);
    });
    Device remote;
    remote.workspace.choices().save_options(remote.workspace.plugins().store("mariadb"),
                                            empty_database().store_options());
    remote.workspace.choices().choose_store("mariadb");
    const std::string all = "results 4, imports 1, reviews 5, variations 2, cards 2";
    CHECK(remote.take_from(first) == all);
    CHECK(remote.take_from(first).empty());
    CHECK_FALSE(std::filesystem::exists(remote.folder / "results.sqlite"));
    Device last;
    CHECK(last.take_from(remote) == all);
    CHECK(last.results() == first.results());
    CHECK(last.store().results().attachments({.kind = "review"}) ==
          first.store().results().attachments({.kind = "review"}));
}

TEST_CASE("Two servers on one database agree") {
    const DatabaseServer& database = empty_database();
    const StatsServer first(unlimited, &database);
    const StatsServer second(unlimited, &database);
    Senders senders({first.port(), second.port()});
    constexpr int races = 30;
    for (int race = 0; race < races; ++race) {
        const std::string body = another_win().dump();
        auto other =
            std::async(std::launch::async, [&] { return post(second.port(), body).status; });
        const int status = post(first.port(), body).status;
        CHECK(status + other.get() == 200 + 201);
    }
    const int sent = senders.finish() + races;
    check_has_exactly(database, first.port(), sent);
    check_has_exactly(database, second.port(), sent);
}

TEST_CASE("Quotes and markup in any field stay text") {
    const DatabaseServer& database = empty_database();
    const std::string awkward =
        "<b onclick=\"x\">'); DROP TABLE kansosen_results; -- \\ & {} %s 感想戦";
    const StatsServer server({"--known-ai", awkward}, &database);
    CHECK(post(server.port(), othello_win({{"ai", awkward}, {"ai_version", awkward}}).dump())
              .status == 201);
    for (const Json& change :
         {Json{{"id", awkward}}, Json{{"game", awkward}}, Json{{"start", awkward}},
          Json{{"moves", {awkward}}}, Json{{"options", {{awkward, awkward}}}}}) {
        const Answer answer = post(server.port(), othello_win(change).dump());
        CHECK(answer.status / 100 == 4);
        CHECK(answer.json().at("error").is_string());
    }
    CHECK(get(server.port(), "/v1/totals?game=othello").json().at("groups").at(0).at("ai") ==
          awkward);
    CHECK_THAT(get(server.port(), "/").body,
               mentions("&#60;b onclick=&#34;x&#34;&#62;&#39;); DROP") && !mentions("<b "));
    check_has_exactly(database, server.port(), 1);
}

TEST_CASE("A server whose store can be read but not written is not healthy") {
    const DatabaseServer& database = empty_database();
    const StatsServer server({}, &database);
    CHECK(get(server.port(), "/healthz").status == 200);
    CHECK(database.run_sql("SET GLOBAL read_only = 1").empty());
    CHECK(get(server.port(), "/healthz").status == 503);
    CHECK(counts_at(server.port()) == "0 0 0");
    CHECK(database.run_sql("SET GLOBAL read_only = 0").empty());
}

TEST_CASE("An option file that asks for TLS in any way never gets a plain connection") {
    const DatabaseServer& database = empty_database();
    const TemporaryFolder folder;
    write_file_atomically(folder / "more.cnf", "[client]\nssl\n");
    const auto open_with = [&](const std::string& lines) {
        write_file_atomically(folder / "tls.cnf", read_file(database.option_file(), 4096) + lines);
        return StoreConnection(plugins().store("mariadb"), folder.path(),
                               {{"option-file", to_utf8(folder / "tls.cnf")}});
    };
    for (const std::string& lines : std::vector<std::string>{
             "ssl\n", "ssl-mode=REQUIRED\n", "ssl_mode = \"VERIFY_CA\"\r\n", "loose-ssl=true\n",
             "ssl-enforce=1\n", "ssl-verify-server-cert\n", "[mysql]\nSSL=on\n",
             "!include " + to_utf8(folder / "more.cnf") + "\n"}) {
        INFO(lines);
        CHECK_THROWS_WITH(open_with(lines), mentions("TLS") || mentions("SSL"));
    }
    for (const char* lines :
         {"ssl=0\n", "ssl-mode=DISABLED\n", "# ssl\n", "[mysqld]\nssl-ca=a\n"}) {
        CHECK(open_with(lines).list().empty());
    }
}

TEST_CASE("MySQL's notice of an idle connection is a lost connection, and the call is repeated") {
    const DatabaseServer& database = empty_database();
    const TemporaryFolder folder;
    StoreConnection store(plugins().store("mariadb"), folder.path(), database.store_options());
    const std::string last = database.run_sql("SELECT CONNECTION_ID()");
    CHECK(
        database
            .run_sql("DELIMITER //\nCREATE TRIGGER idle BEFORE INSERT ON kansosen_results FOR EACH "
                     "ROW IF CONNECTION_ID() < " +
                     last + " THEN SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 4031; END IF//")
            .empty());
    CHECK(store.append({.id = new_uuid()}) == KS_APPEND_STORED);
}

TEST_CASE("The MariaDB store reconnects, and refuses a newer schema or a wrong login") {
    DatabaseServer& database = empty_database();
    const TemporaryFolder folder;
    const auto open = [&](const OptionValues& options) {
        return StoreConnection(plugins().store("mariadb"), folder.path(), options);
    };
    StoreConnection store = open(database.store_options());
    CHECK(store.notice().empty());
    store.append({.id = new_uuid()});
    database.crash();
    database.start();
    CHECK(store.list().size() == 1);

    CHECK(database.run_sql("SET GLOBAL innodb_flush_log_at_trx_commit = 0").empty());
    CHECK_THAT(open(database.store_options()).notice(), mentions("can lose"));
    CHECK(database
              .run_sql("SET GLOBAL innodb_flush_log_at_trx_commit = 1; INSERT INTO kansosen_schema "
                       "VALUES (99)")
              .empty());
    CHECK_THROWS_WITH(open(database.store_options()), mentions("newer release"));

    write_file_atomically(folder / "wrong.cnf",
                          read_file(database.option_file(), 4096) + "password=secret\n");
    CHECK_THROWS_WITH(open({{"option-file", to_utf8(folder / "wrong.cnf")}}),
                      mentions("Access denied") && !mentions("secret"));
}

} // namespace kansosen::test
