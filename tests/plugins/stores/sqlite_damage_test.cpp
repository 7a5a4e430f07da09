// Damaged files are reported, and recovery keeps the old file and what can be read from it.
#include "plugins/stores/sqlite_fixture.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::test {
namespace {

struct DamageFixture : SqliteFixture {
    Path aside = folder / "results.sqlite.damaged";

    Path copy = folder / "results.sqlite.backup";

    // Without its recent copy, and returns the number of results saved, having checked everything
    // else about the recovery.
    [[nodiscard]] std::size_t recover() const {
        std::filesystem::remove(copy);
        const std::string damaged = bytes_of(file);
        StoreConnection connection = open(KS_OPEN_RECOVER);
        const std::vector<Result> saved = connection.list();
        CHECK_THAT(connection.notice(),
                   mentions(to_utf8(aside.filename()) + ". ") &&
                       mentions("saved from it: " + std::to_string(saved.size()) + "."));
        CHECK((bytes_of(aside) == damaged));
        CHECK(std::ranges::all_of(saved, &is_intact));
        CHECK(connection.append(numbered(9999)) == KS_APPEND_STORED);
        CHECK(connection.totals({}, 0) == std::vector<Total>{{.wins = saved.size() + 1}});
        return saved.size();
    }

    static bool is_intact(const Result& result) {
        return result == numbered(static_cast<int>(result.finished_at - numbered(0).finished_at));
    }

    [[nodiscard]] std::size_t offset_of_result(int number) const {
        return bytes_of(file).find(numbered(number).record);
    }

    void overwrite(std::size_t offset, const std::string& bytes) const {
        write_file_atomically(file, bytes_of(file).replace(offset, bytes.size(), bytes));
    }
};

TEST_CASE_METHOD(DamageFixture, "Garbage is reported untouched, and set aside on request") {
    const std::string garbage(GENERATE(0U, 1U, 99U, 10'000U), 'x');
    write_file_atomically(file, garbage);
    expect_failure(KS_DAMAGED, "is damaged", [&] { return open(); });
    CHECK(files() == Files{{"results.sqlite", garbage}});
    CHECK(recover() == 0);
}

TEST_CASE_METHOD(DamageFixture, "A file that is cut short gives up the results before the cut") {
    fill(100);
    std::size_t size = std::filesystem::file_size(file) - 1;
    std::size_t at_least = 95;
    if (GENERATE(false, true)) {
        size = offset_of_result(60) / page_size * page_size;
        at_least = 56;
    }
    std::filesystem::resize_file(file, size);
    expect_failure(KS_DAMAGED, "is damaged", [&] { return open(); });
    CHECK(recover() >= at_least);
}

TEST_CASE_METHOD(DamageFixture, "A ruined page in the middle costs only its own results") {
    fill(100);
    const Attachment review{.id = numbered(0).id, .kind = "review", .data = "kept"};
    open().attach(review);
    overwrite(offset_of_result(50) / page_size * page_size, std::string(page_size, 'x'));
    expect_failure(KS_DAMAGED, "is damaged", [&] { return open().list(); });
    CHECK(recover() == 95); // Five fit on a page.
    CHECK(open().attachments({}) == std::vector{review});
}

TEST_CASE_METHOD(DamageFixture, "Damage to the header or to the pages above the rows costs none") {
    fill(100);
    const auto [offset, length] = GENERATE(table<std::size_t, std::size_t>(
        {{0, 1}, {17, 1}, {69, 1}, {0, page_size}, {page_size, page_size}}));
    overwrite(offset, std::string(length, offset == 17 ? 'x' : '\0'));
    expect_failure(KS_DAMAGED, "is damaged", [&] { return open().list(); });
    CHECK(recover() == 100);
}

TEST_CASE_METHOD(DamageFixture, "Results that are only in the log survive a ruined header") {
    const TemporaryFolder elsewhere;
    StoreConnection killed(store, elsewhere.path());
    killed.append(numbered(0));
    killed.append(numbered(1));
    for (const char* name : {"results.sqlite", "results.sqlite-wal"}) {
        std::filesystem::copy_file(elsewhere / name, folder / name);
    }
    overwrite(0, "x");
    CHECK(recover() == 2);
}

TEST_CASE_METHOD(DamageFixture,
                 "The recent copy makes up for what is lost, but not for a deletion") {
    fill(100);
    const std::string before_deletion = numbered(7).record;
    open().remove(numbered(7).id);
    CHECK(bytes_of(copy).find(before_deletion) == std::string::npos);
    std::string told;
    SECTION("A ruined page") {
        overwrite(offset_of_result(50) / page_size * page_size, std::string(page_size, '\0'));
        told = "saved from it: 94. Restored from its recent copy: 5. Lost: 0.";
    }
    SECTION("An empty file") {
        std::filesystem::resize_file(file, 0);
        told = "saved from it: 0. Restored from its recent copy: 99.";
    }
    SECTION("No file") {
        std::filesystem::remove(file);
        told = "missing. Results restored from its copy: 99.";
    }
    expect_failure(KS_DAMAGED, "results.sqlite is", [&] { return open().list(); });
    StoreConnection connection = open(KS_OPEN_RECOVER);
    CHECK_THAT(connection.notice(), mentions(told));
    CHECK(connection.list().size() == 99);
}

TEST_CASE_METHOD(DamageFixture, "What is lost is counted, and damage never reaches the copy") {
    fill(10);
    const std::string sound_copy = bytes_of(copy);
    overwrite(offset_of_result(5), "X");
    open().append(numbered(10));
    CHECK((bytes_of(copy) == sound_copy));
    std::filesystem::remove(copy);
    CHECK_THAT(open(KS_OPEN_RECOVER).notice(), mentions("from it: 10.") && mentions("Lost: 1."));
}

TEST_CASE_METHOD(DamageFixture, "Recovery finds rows whose numbers are far apart") {
    for (const char* data : {"first", "second", "third"}) {
        open().attach({.id = numbered(0).id, .kind = data, .data = data});
    }
    Outsider(file).run("UPDATE attachments SET checksum = 0 WHERE number = 1;"
                       "UPDATE attachments SET number = number + 5000000");
    CHECK(recover() == 0);
    CHECK(open().attachments({}).size() == 2);
}

TEST_CASE_METHOD(DamageFixture, "One changed byte in a record or an attachment is noticed") {
    fill(10);
    open().attach({.id = numbered(0).id, .kind = "review", .data = "a good move"});
    const bool in_record = GENERATE(false, true);
    overwrite(in_record ? offset_of_result(5) : bytes_of(file).find("a good move"), "X");
    expect_failure(KS_DAMAGED, "checksum", [&] {
        open().list();
        open().attachments({});
    });
    CHECK(recover() == (in_record ? 9 : 10));
    CHECK(open().attachments({}).size() == (in_record ? 1 : 0));
}

TEST_CASE_METHOD(DamageFixture, "A lost table of totals is rebuilt") {
    fill(10);
    Outsider(file).run("DROP TABLE totals");
    expect_failure(KS_DAMAGED, "totals", [&] { return open().totals({}, 0); });
    CHECK(recover() == 10);
}

TEST_CASE_METHOD(DamageFixture, "Recovery leaves a sound or missing file alone") {
    CHECK(open(KS_OPEN_RECOVER).notice().empty());
    fill(10);
    const Files before = files();
    CHECK(open(KS_OPEN_RECOVER).notice().empty());
    CHECK((files() == before));
}

TEST_CASE_METHOD(DamageFixture, "Recovery takes the journals along and overwrites nothing") {
    const Files given{{"results.sqlite", "garbage"},
                      {"results.sqlite-wal", "log"},
                      {"results.sqlite-journal", "journal"},
                      {"results.sqlite.damaged", "first"},
                      {"results.sqlite.damaged-2-wal", "second"}};
    for (const auto& [name, bytes] : given) {
        write_file_atomically(folder / name, bytes);
    }
    aside = folder / "results.sqlite.damaged-3";
    CHECK(recover() == 0);
    Files after = files();
    CHECK(after["results.sqlite.damaged"] == "first");
    CHECK(after["results.sqlite.damaged-2-wal"] == "second");
    CHECK(after["results.sqlite.damaged-3-wal"] == "log");
    CHECK(after["results.sqlite.damaged-3-journal"] == "journal");
}

#ifndef _WIN32 // An open file cannot be renamed there.
TEST_CASE_METHOD(DamageFixture, "A connection follows a recovery made by another") {
    fill(10);
    overwrite(offset_of_result(5), "X");
    std::filesystem::remove(copy);
    {
        StoreConnection bystander = open();
        bystander.append(numbered(10)); // Still only in the log.
        StoreConnection recovered = open(KS_OPEN_RECOVER);
        CHECK(recovered.list().size() == 10);
        recovered.append(numbered(11));
        bystander.append(numbered(12));
        CHECK(recovered.list().size() == 12);
    }
    CHECK(open().list().size() == 12);
}
#endif

TEST_CASE_METHOD(DamageFixture, "After damage to any page, recovery gives a sound store") {
    fill(30);
    const std::string sound = bytes_of(file);
    Random random(1);
    for (std::size_t start = 0; start < sound.size(); start += page_size) {
        // A page has its header and pointers at the start, and its rows at the end.
        for (const std::size_t offset : {start + (start == 0 ? 100 : 0), start + page_size - 64}) {
            CAPTURE(offset);
            std::string bytes = sound;
            std::generate_n(&bytes[offset], 64, [&] { return static_cast<char>(random.next()); });
            const TemporaryFolder other;
            write_file_atomically(other / "results.sqlite", bytes);

            StoreConnection connection(store, other.path(), {}, KS_OPEN_RECOVER);
            const std::vector<Result> saved = connection.list();
            CHECK(std::ranges::all_of(saved, &is_intact));
            CHECK(saved.size() >= 25);
            CHECK((saved.size() == 30 || !connection.notice().empty()));
            connection.append(numbered(9999));
            CHECK(connection.totals({}, 0) == std::vector<Total>{{.wins = saved.size() + 1}});
        }
    }
}

} // namespace
} // namespace kansosen::test
