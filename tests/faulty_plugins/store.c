/* A stats store that holds nothing, and crashes when it is given a result. */
#include "faults.h"

/* Its functions have nothing to do with most of what they are given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */

struct ks_connection {
    int unused;
};

static ks_status open_store(const ks_store* store, const ks_store_setup* setup,
                            ks_connection** connection, const ks_sink* message) {
    static ks_connection only;
    *connection = &only;
    return KS_OK;
}

static void close_store(ks_connection* connection) {}

static ks_status append(ks_connection* connection, const ks_result* result,
                        ks_append_answer* answer, const ks_sink* error) {
    crash();
    return KS_OK;
}

static ks_status list(ks_connection* connection, const ks_filter* filter, const ks_page* page,
                      void (*visit)(void*, const ks_result*), void* context, const ks_sink* error) {
    return KS_OK;
}

static ks_status totals(ks_connection* connection, const ks_filter* filter, uint32_t grouping,
                        void (*visit)(void*, const ks_total*), void* context,
                        const ks_sink* error) {
    return KS_OK;
}

static ks_status remove_result(ks_connection* connection, const char* id, const ks_sink* error) {
    return KS_OK;
}

static ks_status attach(ks_connection* connection, const ks_attachment* attachment,
                        const ks_sink* error) {
    return KS_OK;
}

static ks_status attachments(ks_connection* connection, const ks_attachment_query* query,
                             void (*visit)(void*, const ks_attachment*), void* context,
                             const ks_sink* error) {
    return KS_OK;
}

static ks_status detach(ks_connection* connection, const char* id, const char* kind,
                        const ks_sink* error) {
    return KS_OK;
}

static const ks_store store = {.size = sizeof store,
                               .id = FAULT,
                               .name = FAULT,
                               .summary = "A store for tests.",
                               .open = open_store,
                               .close = close_store,
                               .append = append,
                               .list = list,
                               .totals = totals,
                               .remove = remove_result,
                               .attach = attach,
                               .attachments = attachments,
                               .detach = detach};
static const ks_store* const stores[] = {&store};

static const ks_library library = {.size = sizeof library,
                                   .abi_version = KS_ABI_VERSION,
                                   .name = FAULT,
                                   .version = "1.0",
                                   .stores = stores,
                                   .store_count = 1};

const ks_library* kansosen_plugin(const ks_host* host) {
    return &library;
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
