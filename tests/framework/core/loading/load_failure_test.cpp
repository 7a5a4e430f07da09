#include "support/catch.hpp"
#include "support/faulty_plugins.hpp"

#include "core/base/language.hpp"
#include "core/loading/load_failure.hpp"

#include <fstream>
#include <sstream>

namespace kansosen::test {
namespace {

std::string explanation_of(const std::string& loader_says) {
    const std::string report =
        "boost::dll::shared_library::load() failed (dlerror: " + loader_says +
        "): Bad file descriptor";
    return message_of(Error(explain_load_failure(report, "/data/libnim.so")));
}

} // namespace

// The wordings are those of bionic's linker in Android 9 and in later releases.
TEST_CASE("Android's reasons for refusing a library are put in a player's words") {
    const std::string needed = ": needed by /data/libnim.so in namespace clns-4";
    const std::string desktop = "It was built for a Linux desktop, not for Android";
    const std::string absent = "It needs the library libabsent.so, which is not installed";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(library "libc.so.6" not found)", desktop},
        {R"(library "libstdc++.so.6" not found)" + needed, desktop},
        {R"(library "ld-linux-aarch64.so.1" not found)" + needed, desktop},
        {R"(library "libabsent.so" not found)", absent},
        {R"(library "libabsent.so" not found: needed by /data/libnim.so.1 in namespace n)", absent},
        {R"(library "libabsent.so" needed or dlopened by "/data/libnim.so" is not accessible for )"
         R"(the namespace "clns-4")",
         absent},
        {R"(cannot locate symbol "f" referenced by "/data/libnim.so"...)",
         "It needs the symbol f, which nothing here provides"},
        {R"("/data/libnim.so" program alignment (4096) cannot be smaller than system page size )"
         "(16384)",
         "It was not built for this device's 16 KB memory pages"},
        {R"("/data/libnim.so" has text relocations)",
         R"(The system cannot load it: "/data/libnim.so" has text relocations)"},
    };
    for (const auto& [loader_says, expected] : cases) {
        CHECK_THAT(explanation_of("dlopen failed: " + loader_says), mentions(expected));
    }
}

TEST_CASE("On a desktop, a missing library with a version is only missing") {
    CHECK(explanation_of("libgmp.so.10: cannot open shared object file: No such file") ==
          "It needs the library libgmp.so.10, which is not installed");
}

#ifdef __GLIBC__
TEST_CASE("A desktop's plugin is recognised whatever its processor") {
    for (const char* name : {"sound_ai", "other_architecture"}) {
        std::ifstream plugin(faulty_library(name), std::ios::binary);
        CHECK(is_linked_with_glibc(plugin));
    }
    using namespace std::string_literals;
    std::istringstream for_android("\177ELF\0libc.so\0LIBC\0libc++_shared.so\0"s);
    CHECK_FALSE(is_linked_with_glibc(for_android));
}
#endif

} // namespace kansosen::test
