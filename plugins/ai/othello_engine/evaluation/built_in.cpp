#include "evaluation/network.hpp"

// The assembler embeds the file in an instant, where a compiler would take minutes over an array.
#if defined(__APPLE__)
#define KANSOSEN_READ_ONLY_SECTION ".const_data"
#elif defined(_WIN32)
#define KANSOSEN_READ_ONLY_SECTION ".section .rdata,\"dr\""
#else
#define KANSOSEN_READ_ONLY_SECTION ".section .rodata"
#endif
asm(KANSOSEN_READ_ONLY_SECTION "\n"
                               "kansosen_weights:\n"
                               ".incbin \"" KANSOSEN_WEIGHTS "\"\n"
                               "kansosen_weights_end:\n"
                               ".text\n");

namespace kansosen::othello {

[[gnu::visibility("hidden")]] extern const char weights[] asm("kansosen_weights");
[[gnu::visibility("hidden")]] extern const char weights_end[] asm("kansosen_weights_end");

const Network& built_in_network() {
    // Never destroyed, so that a search which is still running at exit can go on reading it.
    static const Network* const network = Network::read({weights, weights_end}).release();
    return *network;
}

} // namespace kansosen::othello
