#include "fuzz_target.hpp"
#include "reading.hpp"

#include "core/base/files.hpp"
#include "core/record/archives.hpp"

namespace kansosen::test {

TEST_CASE("The fuzzer's seeds are sound, and any part of one is safe") {
    std::size_t seeds = 0;
    for (const auto& seed :
         std::filesystem::directory_iterator(KANSOSEN_TESTS_DIR "/plugins/formats/seeds")) {
        const std::string bytes = read_file(seed.path(), max_paste_bytes);
        INFO(seed.path());
        if (!is_archive({.bytes = bytes})) {
            CHECK_THAT(summary_of(bytes, whose(bytes).c_str()), !mentions("!"));
        }
        for (std::size_t length = 0; length <= bytes.size(); length += 3) {
            CHECK_NOTHROW(check_any_file(bytes.substr(0, length)));
        }
        ++seeds;
    }
    CHECK(seeds >= 15);
}

TEST_CASE("A link may start with a letter that is not ASCII") {
    CHECK(summary_of("écran.fr/e6f4 f5d6") == "f5d6");
}

} // namespace kansosen::test
