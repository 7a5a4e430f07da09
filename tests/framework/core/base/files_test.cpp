#include "framework/core/full_disk.hpp"
#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include <memory>
#include <sys/stat.h>

namespace kansosen::test {

TEST_CASE("An atomic write makes its folders, replaces the file and leaves nothing else") {
    const TemporaryFolder folder;
    const Path file = folder.path() / path_from_utf8("棋譜/a.json");
    write_file_atomically(file, "the first and longer");
    write_file_atomically(file, std::string("a\0b", 3));
    CHECK(content_of(file) == std::string("a\0b", 3));
    CHECK(files_in(file.parent_path(), ".json") == std::vector{file});
    CHECK(files_in(file.parent_path(), ".tmp").empty());
}

#ifndef _WIN32 // It needs FullDisk.
TEST_CASE("A write that fails leaves the old content") {
    const TemporaryFolder folder;
    write_file_atomically(folder / "a", "old");
    const auto write_to_full_disk = [&] {
        const FullDisk full;
        write_file_atomically(folder / "a", std::string(100, 'x'));
    };
    CHECK_THROWS_WITH(write_to_full_disk(), mentions("Cannot write " + to_utf8(folder / "a")));
    CHECK_THROWS_WITH(write_file_atomically(folder / "a/b", "new"), mentions("Cannot write"));
    CHECK(content_of(folder / "a") == "old");
    CHECK(files_in(folder.path(), ".tmp").empty());
}
#endif

#ifndef _WIN32 // It makes a link and a named pipe.
TEST_CASE("An atomic write follows a link, and never replaces a pipe") {
    const TemporaryFolder folder;
    write_file_atomically(folder / "real", "old");
    std::filesystem::create_symlink("real", folder / "link");
    write_file_atomically(folder / "link", "new");
    CHECK(content_of(folder / "real") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_THROWS_WITH(write_file_atomically(folder / "pipe", "x"), mentions("not an ordinary"));
    CHECK(std::filesystem::is_fifo(folder / "pipe"));
}
#endif

TEST_CASE("Reading names the file and stops at the limit") {
    const TemporaryFolder folder;
    write_file_atomically(folder / "a", std::string(2048, 'x'));
    const auto read_opened = [&](const char* mode, std::size_t max_bytes) {
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
            std::fopen(to_utf8(folder / "a").c_str(), mode), &std::fclose);
        return read_stream(stream.get(), max_bytes, "Input");
    };
    CHECK(read_file(folder / "a", 2048).size() == 2048);
    CHECK_THROWS_WITH(read_file(folder / "a", 2047), mentions("larger than the limit"));
    CHECK_THROWS_WITH(read_opened("rb", 1024), "Input is larger than the limit of 1 KB");
    CHECK_THROWS_WITH(read_opened("ab", 4096), mentions("Cannot read Input"));
    CHECK_THROWS_WITH(read_file(folder / "b", 9), mentions("Cannot read " + to_utf8(folder / "b")));
    CHECK_THROWS_WITH(read_file(folder.path(), 9), mentions("Cannot read"));
    CHECK_FALSE(read_file_if_present(folder / "b", 9));
    CHECK(files_in(folder / "b", ".json").empty());
}

TEST_CASE("Setting a file aside never replaces an earlier one") {
    const TemporaryFolder folder;
    for (const char* content : {"first", "second"}) {
        write_file_atomically(folder / "a", content);
        set_aside(folder / "a");
    }
    CHECK(content_of(folder / "a.damaged") == "first");
    CHECK(content_of(folder / "a.damaged-2") == "second");
    CHECK_THROWS_WITH(set_aside(folder / "a"), mentions("Cannot set"));
}

} // namespace kansosen::test
