// libFuzzer's entry through core: encodings, records, move lists and the real plugins.
#include "fuzz_target.hpp"

#include "support/fixtures.hpp"

// The plugins must be loaded before libFuzzer counts what there is to cover.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    kansosen::test::plugins();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    kansosen::test::check_any_file({data, size});
    return 0;
}
