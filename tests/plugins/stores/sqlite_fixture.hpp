// A results file for the SQLite store's tests to fill, damage and inspect.
#pragma once

#include "core/base/files.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <sqlite3.h>

namespace kansosen::test {

// Another program's connection.
class Outsider {
public:
    explicit Outsider(const Path& file) {
        REQUIRE(sqlite3_open(to_utf8(file).c_str(), &m_handle) == SQLITE_OK);
    }
    Outsider(const Outsider&) = delete;
    Outsider& operator=(const Outsider&) = delete;
    ~Outsider() { sqlite3_close(m_handle); }

    void run(const char* sql) {
        REQUIRE(sqlite3_exec(m_handle, sql, nullptr, nullptr, nullptr) == SQLITE_OK);
    }

private:
    sqlite3* m_handle = nullptr;
};

struct SqliteFixture {
    using Files = std::map<std::string, std::string>;

    static constexpr std::size_t page_size = 4096;

    TemporaryFolder folder;
    Path file = folder / "results.sqlite";
    Store store = plugins().store("sqlite");

    static Result numbered(int number) {
        const std::string digits = std::to_string(100'000'000'000 + number);
        return {.id = "00000000-0000-4000-8000-" + digits,
                .game = "othello",
                .verdict = KS_WIN,
                .finished_at = 1'700'000'000'000 + number,
                .record = "record " + digits + std::string(700, '.')};
    }

    static std::string bytes_of(const Path& path) { return read_file(path, KS_MAX_PAYLOAD); }

    [[nodiscard]] StoreConnection open(std::uint32_t flags = 0) const {
        return {store, folder.path(), {}, flags};
    }

    void fill(int count) const {
        StoreConnection connection = open();
        for (int number = 0; number < count; ++number) {
            connection.append(numbered(number));
        }
    }

    [[nodiscard]] Files files() const {
        Files all;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            all[to_utf8(entry.path().filename())] = bytes_of(entry.path());
        }
        return all;
    }

    template <class Work>
    void expect_failure(ks_status status, const char* cause, Work work) const {
        try {
            work();
            FAIL("It did not fail");
        } catch (const Error& error) {
            CHECK_THAT(error.what(), mentions("results.sqlite") && mentions(cause));
            CHECK(error.status() == status);
        }
    }
};

} // namespace kansosen::test
