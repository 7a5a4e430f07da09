/* Conventions of the whole ABI. They hold wherever a comment does not say otherwise.
 *
 * Growth     A struct that starts with `size` may gain fields at its end. Its writer zeroes it and
 *            sets `size` to its sizeof; its reader takes fields beyond `size` as zero. For that
 *            reason lists of such structs are arrays of pointers.
 * Ownership  Arguments are lent for the call, so copy what you keep. Tables, and all they point to,
 *            belong to the plugin and stay unchanged until the process ends. Nobody frees the other
 *            side's memory.
 * Text       UTF-8, ending in NUL. Text for people in a table is English, and the host passes it
 *            through ks_library.translate. Text for people that a call produces is written in the
 *            language its sink names.
 * Failure    A call that returns ks_status writes the cause to its `error` sink when it fails, and
 *            leaves its other outputs alone. No exception or longjmp crosses the boundary.
 * Required   Every function of a table must be present unless it is marked optional.
 */
#ifndef KANSOSEN_ABI_BASE_H
#define KANSOSEN_ABI_BASE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
#define KS_BEGIN_DECLS extern "C" {
#define KS_END_DECLS }
#else
#define KS_BEGIN_DECLS
#define KS_END_DECLS
#endif

KS_BEGIN_DECLS

/* Rises when a plugin can need something that an older host lacks. Hosts load older plugins. */
#define KS_ABI_VERSION 2

/* The most bytes that one call may write to a sink. */
#define KS_MAX_TEXT 65536

/* Treat a code you do not know as KS_FAILED. */
typedef int32_t ks_status;
enum {
    KS_OK = 0,
    KS_FAILED = 1,      /* Anything not covered below. */
    KS_INVALID = 2,     /* The input is wrong, and would be again. */
    KS_UNSUPPORTED = 3, /* Well formed but beyond this plugin, such as data from a newer release. */
    KS_UNAVAILABLE = 4, /* May work later: a full disk, a lock, a server that is down. */
    KS_DAMAGED = 5      /* Stored data is corrupt. */
};

/* Receives text in pieces. Use it only during the call it was passed to, on that call's thread. */
typedef struct ks_sink {
    const char* language; /* A BCP 47 tag such as "ja" or "en-GB". Fall back to English. */
    void* context;
    void (*write)(void* context, const char* data, size_t length);
} ks_sink;

static inline void ks_write(const ks_sink* sink, const char* text) {
    sink->write(sink->context, text, strlen(text));
}

/* For `return ks_fail(error, KS_INVALID, "Why");`. */
static inline ks_status ks_fail(const ks_sink* error, ks_status status, const char* cause) {
    ks_write(error, cause);
    return status;
}

/* Seat 0 moves first. */
typedef int32_t ks_seat;
enum { KS_NOBODY = -1 };

/* How a game ends for one side. */
typedef int32_t ks_verdict;
enum { KS_UNDECIDED = 0, KS_WIN = 1, KS_DRAW = 2, KS_LOSS = 3 };

KS_END_DECLS

#endif
