/* An AI for any game. It plays the first legal move, unless its fault gets in the way. */
#include "faults.h"

#include <signal.h>

void throw_exception(void);
void kansosen_missing_function(void);

struct ks_searcher {
    char marker[4096];
};

static const ks_host* log_host;

static ks_status create(const ks_strategy* strategy, const ks_settings* settings,
                        ks_searcher** searcher, const ks_sink* error) {
    (void)strategy;
    *searcher = malloc(sizeof **searcher);
    if (*searcher == NULL) {
        return ks_fail(error, KS_FAILED, "Out of memory");
    }
    snprintf((*searcher)->marker, sizeof(*searcher)->marker, "%s", settings->items[0].value);
    return KS_OK;
}

static void destroy(ks_searcher* searcher) {
    free(searcher);
}

static int overflow(int depth) { /* NOLINT(misc-no-recursion) */
    volatile char frame[1024] = {0};
    return depth < 0 ? 0 : overflow(depth + 1) + frame[0];
}

#ifdef SPAWNING_AI
/* Starts a process that leaves the group. Each of the two would live for ever. */
static pid_t spawn(void) {
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        hang();
    }
    return child;
}
#endif

/* Leaves the numbers of the processes involved in the marker file. False if it was there already.
 */
static int mark(const char* path) {
    if (access(path, F_OK) == 0) {
        return 0;
    }
#ifdef SPAWNING_AI
    const int parent = getppid();
    const int child = spawn();
#else
    const int parent = getpid();
    const int child = getpid();
#endif
    FILE* file = fopen(path, "w");
    if (file != NULL) {
        fprintf(file, "%d %d %d\n", parent, (int)getpid(), child);
        fclose(file);
    }
    return 1;
}

static int32_t only_the_forged_move(const ks_position* position, ks_move* moves, int32_t capacity) {
    (void)position;
    (void)capacity;
    moves[0] = 9999;
    return 1;
}

static void misbehave(const ks_request* request) {
    if (is("crashing-ai")) {
        crash();
    } else if (is("aborting-ai")) {
        fputs("Assertion failed: depth > 0\n", stderr);
        abort();
    } else if (is("exiting-ai")) {
        exit(3);
    } else if (is("overflowing-ai")) {
        overflow(0);
    } else if (is("null-calling-ai")) {
        void (*volatile nothing)(void) = NULL;
        nothing(); /* NOLINT(clang-analyzer-core.CallAndMessage) */
    } else if (is("hanging-ai") || is("spawning-ai")) {
        hang();
    } else if (is("deaf-ai")) {
        while (request->time_ms != 0 || request->depth != 0) {
            usleep(1000);
        }
    } else if (is("noisy-ai")) {
        log_host->log(log_host->context, KS_LOG_WARNING, "A line for the log");
        for (int line = 0; line < 5000; ++line) { /* More than a pipe holds. */
            /* MinGW's printf would write each character on its own. */
            fputs("{\"chatter\": \"on standard output\", \"more\": true}\n", stdout);
        }
        fflush(stdout);
    }
#ifdef THROWING_AI
    throw_exception();
#endif
#ifdef MISSING_SYMBOL
    kansosen_missing_function();
#endif
}

static ks_status search(ks_searcher* searcher, const ks_game* game, const ks_position* position,
                        const ks_request* request, const ks_search_host* host,
                        const ks_sink* error) {
    (void)error;
    ks_move_value value = {.size = sizeof value};
    const ks_move_value* values[] = {&value};
    const ks_report report = {.size = sizeof report, .value_count = 1, .values = values};
    if (request->move_count > 0) {
        value.move = request->moves[0];
    } else {
        game->legal_moves(position, &value.move, 1);
    }
    if (mark(searcher->marker)) {
        if (is("deaf-ai")) {
            host->report(host->context, &report);
        } else if (is("illegal-ai")) {
            value.move = 9999;
        } else if (is("forging-ai")) {
            /* As damage to the worker's memory might, this fools its checks from the next search.
             */
            ((ks_game*)game)->legal_moves = only_the_forged_move;
        }
        misbehave(request);
    }
    host->report(host->context, &report);
    return KS_OK;
}

static const ks_option marker_option = {
    .size = sizeof marker_option,
    .type = KS_OPTION_PATH,
    .key = "marker",
    .label = "Marker",
    .help = "A file that the AI makes before it goes wrong. While that is there, the AI behaves.",
    .default_value = ""};
static const ks_option* const options[] = {&marker_option};

static ks_strategy strategy = {.size = sizeof strategy,
                               .id = FAULT,
                               .name = FAULT,
                               .summary = "An AI for tests.",
                               .rank = -1,
                               .option_count = 1,
                               .options = options,
                               .create = create,
                               .destroy = destroy,
                               .search = search};
static const ks_strategy* const strategies[] = {&strategy};

static ks_library library = {.size = sizeof library,
                             .abi_version = KS_ABI_VERSION,
                             .name = FAULT,
                             .version = "1.0",
                             .author = "The tests",
                             .strategies = strategies,
                             .strategy_count = 1};

/* Windows' loader would catch a crash in here, and just refuse the library. */
#ifndef _WIN32
__attribute__((constructor))
#endif
static void
on_load(void) {
    if (is("crash-on-load")) {
        crash();
    }
}

#ifdef NO_ENTRY_POINT
#define kansosen_plugin misspelt_plugin
#endif

KS_EXPORT const ks_library* kansosen_plugin(const ks_host* host) {
#ifdef _WIN32
    on_load();
#endif
    log_host = host;
    if (is("hang-on-load")) {
        hang();
    } else if (is("newer-abi")) {
        library.abi_version = KS_ABI_VERSION + 1;
    } else if (is("duplicate-id")) {
        strategy.id = "random";
    }
    return &library;
}
