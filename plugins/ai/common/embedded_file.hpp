// The assembler embeds a file in an instant, where a compiler would take minutes over an array.
#pragma once

#if defined(__APPLE__)
#define KANSOSEN_READ_ONLY_SECTION ".const_data"
#elif defined(_WIN32)
#define KANSOSEN_READ_ONLY_SECTION ".section .rdata,\"dr\""
#else
#define KANSOSEN_READ_ONLY_SECTION ".section .rodata"
#endif

// The file's bytes run from `name` up to `name`_end. Use it outside any namespace.
// NOLINTBEGIN(bugprone-macro-parentheses,modernize-avoid-c-arrays)
#define KANSOSEN_EMBED_FILE(name, path)                                                            \
    asm(KANSOSEN_READ_ONLY_SECTION "\n" #name ":\n.incbin \"" path "\"\n" #name "_end:\n.text\n"); \
    [[gnu::visibility("hidden")]] extern const char name[] asm(#name);                             \
    [[gnu::visibility("hidden")]] extern const char name##_end[] asm(#name "_end");
// NOLINTEND(bugprone-macro-parentheses,modernize-avoid-c-arrays)
