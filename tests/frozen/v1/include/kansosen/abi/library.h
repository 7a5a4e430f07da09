/* The one function that a plugin library exports, and the table it returns. */
#ifndef KANSOSEN_ABI_LIBRARY_H
#define KANSOSEN_ABI_LIBRARY_H

#include "base.h"
#include "game.h"
#include "store.h"
#include "strategy.h"

KS_BEGIN_DECLS

#define KS_MAX_PLUGINS 256 /* Of each kind in one library. */

typedef int32_t ks_log_level;
enum { KS_LOG_DEBUG = 0, KS_LOG_INFO = 1, KS_LOG_WARNING = 2, KS_LOG_ERROR = 3 };

/* Stays valid until the process ends. */
typedef struct ks_host {
    uint32_t size;
    uint32_t abi_version;
    void* context;
    /* Adds a line to the host's log. Any thread; cannot fail. */
    void (*log)(void* context, ks_log_level level, const char* message);
} ks_host;

typedef struct ks_library {
    uint32_t size;
    uint32_t abi_version; /* KS_ABI_VERSION. */

    const char* name;
    const char* version; /* The library's own, such as "1.2.0". */
    const char* author;  /* Optional. */

    const ks_game* const* games;
    uint32_t game_count;
    const ks_strategy* const* strategies;
    uint32_t strategy_count;
    const ks_store* const* stores;
    uint32_t store_count;

    /* Optional. An English text from one of this library's tables in `language` (a BCP 47 tag), or
     * NULL to keep the English. Any thread. The result lives until the process ends. */
    const char* (*translate)(const char* english, const char* language);
} ks_library;

#ifdef _WIN32
#define KS_EXPORT __declspec(dllexport)
#else
#define KS_EXPORT __attribute__((visibility("default")))
#endif

#define KS_ENTRY_NAME "kansosen_plugin"

/* Called before anything else, on any thread, and perhaps again: return the same table each time,
 * or NULL if the library cannot work. Be quick, and do no work in static initialisers, because
 * every start of the app waits for both. A library is never unloaded. */
KS_EXPORT const ks_library* kansosen_plugin(const ks_host* host);

KS_END_DECLS

#endif
