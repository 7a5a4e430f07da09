// Where the file goes, which files are refused, and what happens when it cannot be written.
#include "plugins/stores/sqlite_fixture.hpp"

#include <csignal>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace kansosen::test {
namespace {

TEST_CASE_METHOD(SqliteFixture, "The file goes in the data folder or at `path`") {
    // Windows allows no question mark in a name.
    const bool is_windows = Path::preferred_separator != '/';
    const Path data = folder / "new" / path_from_utf8(is_windows ? "感想戦 #%41" : "感想戦 ?#%41");
    StoreConnection(store, data).append(numbered(1));
    CHECK(files_in(data, ".sqlite") == std::vector{data / "results.sqlite"});

    StoreConnection(store, folder / "unused", {{"path", to_utf8(file)}}).append(numbered(2));
    CHECK(open().list() == std::vector{numbered(2)});
    CHECK_FALSE(std::filesystem::exists(folder / "unused"));
}

TEST_CASE_METHOD(SqliteFixture, "A file from a newer release is refused untouched") {
    fill(1);
    Outsider(file).run("PRAGMA user_version = 2");
    const Files before = files();
    const auto flags = GENERATE(0U, unsigned{KS_OPEN_RECOVER});
    expect_failure(KS_UNSUPPORTED, "newer release", [&] { return open(flags); });
    CHECK((files() == before));
}

TEST_CASE_METHOD(SqliteFixture, "A newer format is noticed while it is only in the log") {
    const TemporaryFolder elsewhere;
    {
        StoreConnection connection(store, elsewhere.path());
        Outsider(elsewhere / "results.sqlite").run("PRAGMA user_version = 2");
        expect_failure(KS_UNSUPPORTED, "newer release", [&] { connection.append(numbered(1)); });
        // The copies are what a crash of the newer release would leave.
        for (const char* name : {"results.sqlite", "results.sqlite-wal"}) {
            std::filesystem::copy_file(elsewhere / name, folder / name);
        }
    }
    const Files before = files();
    expect_failure(KS_UNSUPPORTED, "newer release", [&] { return open(); });
    for (const auto& [name, bytes] : before) {
        CHECK((bytes_of(folder / name) == bytes));
    }
}

TEST_CASE_METHOD(SqliteFixture, "Another program's database is refused untouched") {
    Outsider(file).run(GENERATE("CREATE TABLE results (name)", "PRAGMA application_id = 7",
                                "PRAGMA journal_mode = WAL; CREATE TABLE songs (name)"));
    const Files before = files();
    for (const unsigned flags : {0U, unsigned{KS_OPEN_RECOVER}}) {
        expect_failure(KS_INVALID, "another program", [&] { return open(flags); });
    }
    CHECK((files() == before));
}

TEST_CASE_METHOD(SqliteFixture, "A place that cannot hold the file is unavailable") {
    write_file_atomically(folder / "plain", "text");
    expect_failure(KS_UNAVAILABLE, "Cannot use",
                   [&] { return StoreConnection(store, folder / "plain" / "data"); });
    std::filesystem::create_directory(file);
    expect_failure(KS_UNAVAILABLE, "Cannot use", [&] { return open(KS_OPEN_RECOVER); });
}

// A change to the checksum would make every existing file look damaged.
TEST_CASE_METHOD(SqliteFixture, "Rows of format 1 stay readable") {
    fill(0);
    Outsider(file).run(
        "INSERT INTO results VALUES (1, 'i', 'g', 'v', 'a', '1', 2, 1, 1, 3, 4, -5, "
        "-8558339583466818686, 'r');"
        "INSERT INTO attachments VALUES (1, 'i', 'k', 2, -3, -1479994576071672632, x'00ff');");
    CHECK(open().list() == std::vector<Result>{{"i", "g", "v", "a", "1", 2, 1, 1, 3, 4, -5, "r"}});
    CHECK(open().attachments({}) == std::vector<Attachment>{{"i", "k", 2, -3, {"\0\xff", 2}}});
}

#ifndef _WIN32

// Stands in for a full disk: no file can grow past the limit.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

// Permissions do not bind root, so root becomes an ordinary user for a while.
class Unprivileged {
public:
    Unprivileged() { REQUIRE((m_user != 0 || seteuid(65534) == 0)); }
    ~Unprivileged() {
        if (seteuid(m_user) != 0) {
            std::abort();
        }
    }

private:
    uid_t m_user = geteuid();
};

TEST_CASE_METHOD(SqliteFixture, "A full disk fails one change and loses nothing") {
    fill(1);
    StoreConnection connection = open();
    Result large = numbered(1);
    large.record.resize(GENERATE(300'000, 4'000'000), '.'); // Within SQLite's cache, and beyond.
    expect_failure(KS_UNAVAILABLE, "Cannot", [&] {
        const FileSizeLimit full(200'000);
        connection.append(large);
    });
    CHECK(connection.list() == std::vector{numbered(0)});
    CHECK(connection.totals({}, 0) == std::vector<Total>{{.wins = 1}});
    CHECK(connection.append(large) == KS_APPEND_STORED);
}

TEST_CASE_METHOD(SqliteFixture, "A file that a full disk kept from being made is made later") {
    expect_failure(KS_UNAVAILABLE, "Cannot", [&] {
        const FileSizeLimit full(10'000);
        return open();
    });
    CHECK(open().append(numbered(1)) == KS_APPEND_STORED);
}

TEST_CASE_METHOD(SqliteFixture, "A recovery that meets a full disk can be tried again") {
    fill(100);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - page_size);
    const std::string damaged = bytes_of(file);
    expect_failure(KS_UNAVAILABLE, "Cannot", [&] {
        const FileSizeLimit full(80'000);
        return open(KS_OPEN_RECOVER);
    });
    CHECK((bytes_of(file) == damaged));
    CHECK(open(KS_OPEN_RECOVER).list().size() >= 95);
}

TEST_CASE_METHOD(SqliteFixture,
                 "A read-only folder can be read, with what a kill left in the log") {
    const TemporaryFolder elsewhere;
    std::optional<StoreConnection> writer(std::in_place, store, elsewhere.path());
    writer->append(numbered(1));
    if (GENERATE(false, true)) {
        writer.reset();
    } else {
        std::filesystem::copy_file(elsewhere / "results.sqlite-wal", folder / "results.sqlite-wal");
    }
    std::filesystem::copy_file(elsewhere / "results.sqlite", file);
    const Files before = files();
    std::filesystem::permissions(folder.path(), std::filesystem::perms{0555});
    {
        const Unprivileged user;
        CHECK(open().list() == std::vector{numbered(1)});
    }
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    CHECK((files() == before));
}

TEST_CASE_METHOD(SqliteFixture, "A read-only folder is unavailable for writing") {
    if (GENERATE(false, true)) {
        fill(1);
    }
    const Files before = files();
    std::filesystem::permissions(folder.path(), std::filesystem::perms{0555});
    expect_failure(KS_UNAVAILABLE, "Cannot", [&] {
        const Unprivileged user;
        open().append(numbered(1));
    });
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    CHECK((files() == before));
}

#endif

} // namespace
} // namespace kansosen::test
