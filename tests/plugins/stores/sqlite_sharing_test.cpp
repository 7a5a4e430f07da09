// Several connections use one file at the same time.
#include "plugins/stores/sqlite_fixture.hpp"

#include <future>

namespace kansosen::test {
namespace {

TEST_CASE_METHOD(SqliteFixture, "Two threads make the file and store each result once") {
    constexpr int count = 100;
    const auto append_all = [this] {
        StoreConnection connection = open();
        int stored = 0;
        for (int number = 0; number < count; ++number) {
            stored += connection.append(numbered(number)) == KS_APPEND_STORED ? 1 : 0;
            connection.list({}, {.limit = 3});
        }
        return stored;
    };
    auto other = std::async(std::launch::async, append_all);
    CHECK(append_all() + other.get() == count);
    CHECK(open().totals({}, 0) == std::vector<Total>{{.wins = count}});
}

TEST_CASE_METHOD(SqliteFixture, "Of two recoveries at once, one sets the file aside") {
    fill(50);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - page_size);
    const auto recovers = [this] { return open(KS_OPEN_RECOVER).notice().empty() ? 0 : 1; };
    auto other = std::async(std::launch::async, recovers);
    CHECK(recovers() + other.get() == 1);
    CHECK(open().list().size() >= 45);
}

// POSIX locks belong to the process, so two copies of SQLite within one do not see each other's.
#if !defined(SQLITE_IS_LINKED_IN) || defined(_WIN32)

TEST_CASE_METHOD(SqliteFixture, "A writer waits for a lock, and a reader need not") {
    fill(1);
    Outsider outsider(file);
    outsider.run("BEGIN IMMEDIATE");
    CHECK(open().list().size() == 1);

    auto writer = std::async(std::launch::async, [this] { return open().append(numbered(1)); });
    CHECK(writer.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout);
    outsider.run("COMMIT");
    CHECK(writer.get() == KS_APPEND_STORED);
}

TEST_CASE_METHOD(SqliteFixture, "A lock that is never released is reported") {
    StoreConnection connection = open();
    Outsider outsider(file);
    outsider.run("BEGIN IMMEDIATE");
    expect_failure(KS_UNAVAILABLE, "locked", [&] { connection.append(numbered(1)); });
    outsider.run("ROLLBACK");
    CHECK(connection.append(numbered(1)) == KS_APPEND_STORED);
}

#endif

} // namespace
} // namespace kansosen::test
