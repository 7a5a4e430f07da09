/* A store in memory, with room for the conformance suite. All connections share it, on one thread.
 */
#include "plugins.h"

#include <stdlib.h>

enum { ROOM = 512 };

struct ks_connection {
    ks_result results[ROOM];
    size_t result_count;
    ks_attachment attachments[ROOM];
    size_t attachment_count;
};

static void* copy_bytes(const void* data, size_t length) {
    void* copy = malloc(length + 1);
    if (copy == NULL) {
        abort();
    }
    return length > 0 ? memcpy(copy, data, length) : copy;
}

static const char* copy_text(const char* text) {
    return copy_bytes(text, strlen(text) + 1);
}

static int fits(const char* wanted, const char* text) {
    return wanted == NULL || strcmp(wanted, text) == 0;
}

static int compare(int64_t left, int64_t right) {
    return (left > right) - (left < right);
}

/* For the match with this index, from 0. */
static int is_on_page(const ks_page* page, uint64_t index) {
    return index >= page->offset && (page->limit == 0 || index - page->offset < page->limit);
}

static ks_assistance assistance_of(const ks_result* result) {
    return result->help != 0 ? KS_ASSISTED : KS_UNASSISTED;
}

static int matches(const ks_filter* filter, const ks_result* result) {
    return fits(filter->id, result->id) && fits(filter->game, result->game) &&
           fits(filter->variant, result->variant) && fits(filter->ai, result->ai) &&
           (filter->mode == 0 || filter->mode == result->mode) &&
           (filter->level == 0 || filter->level == result->level) &&
           (filter->assistance == 0 || filter->assistance == assistance_of(result)) &&
           (filter->since == 0 || result->finished_at >= filter->since) &&
           (filter->until == 0 || result->finished_at < filter->until);
}

static ks_status open_store(const ks_store* store, const ks_store_setup* setup,
                            ks_connection** connection, const ks_sink* message) {
    static ks_connection shared;
    (void)store, (void)setup, (void)message;
    *connection = &shared;
    return KS_OK;
}

static void close_store(ks_connection* data) {
    (void)data;
}

static ks_status append(ks_connection* data, const ks_result* result, ks_append_answer* answer,
                        const ks_sink* error) {
    for (size_t i = 0; i < data->result_count; ++i) {
        if (fits(result->id, data->results[i].id)) {
            *answer = fits(result->record, data->results[i].record) ? KS_APPEND_KNOWN
                                                                    : KS_APPEND_CONFLICT;
            return KS_OK;
        }
    }
    if (data->result_count == ROOM) {
        return ks_fail(error, KS_UNAVAILABLE, "The store is full");
    }
    ks_result* kept = &data->results[data->result_count++];
    *kept = *result;
    kept->size = sizeof *kept;
    kept->id = copy_text(result->id);
    kept->game = copy_text(result->game);
    kept->variant = copy_text(result->variant);
    kept->ai = copy_text(result->ai);
    kept->ai_version = copy_text(result->ai_version);
    kept->record = copy_text(result->record);
    *answer = KS_APPEND_STORED;
    return KS_OK;
}

static int newest_first(const void* left, const void* right) {
    const ks_result* first = left;
    const ks_result* second = right;
    const int by_time = compare(second->finished_at, first->finished_at);
    return by_time != 0 ? by_time : strcmp(second->id, first->id);
}

static ks_status list(ks_connection* data, const ks_filter* filter, const ks_page* page,
                      void (*visit)(void*, const ks_result*), void* context, const ks_sink* error) {
    (void)error;
    qsort(data->results, data->result_count, sizeof(ks_result), newest_first);
    uint64_t found = 0;
    for (size_t i = 0; i < data->result_count; ++i) {
        if (matches(filter, &data->results[i]) && is_on_page(page, found++)) {
            visit(context, &data->results[i]);
        }
    }
    return KS_OK;
}

static ks_total group_of(const ks_result* result, uint32_t by) {
    return (ks_total){.size = sizeof(ks_total),
                      .mode = by & KS_GROUP_MODE ? result->mode : 0,
                      .game = by & KS_GROUP_GAME ? result->game : "",
                      .variant = by & KS_GROUP_VARIANT ? result->variant : "",
                      .ai = by & KS_GROUP_AI ? result->ai : "",
                      .level = by & KS_GROUP_LEVEL ? result->level : 0,
                      .assistance = by & KS_GROUP_ASSISTANCE ? assistance_of(result) : 0,
                      .day = by & KS_GROUP_DAY ? result->finished_at / 86400000 : 0};
}

static int is_same_group(const ks_total* a, const ks_total* b) {
    return a->mode == b->mode && fits(a->game, b->game) && fits(a->variant, b->variant) &&
           fits(a->ai, b->ai) && a->level == b->level && a->assistance == b->assistance &&
           a->day == b->day;
}

static ks_status totals(ks_connection* data, const ks_filter* filter, uint32_t grouping,
                        void (*visit)(void*, const ks_total*), void* context,
                        const ks_sink* error) {
    (void)error;
    ks_total groups[ROOM];
    size_t count = 0;
    for (const ks_result* result = data->results; result < data->results + data->result_count;
         ++result) {
        if (!matches(filter, result)) {
            continue;
        }
        groups[count] = group_of(result, grouping);
        ks_total* group = groups;
        while (!is_same_group(group, &groups[count])) {
            ++group;
        }
        count += group == &groups[count];
        group->wins += result->verdict == KS_WIN;
        group->draws += result->verdict == KS_DRAW;
        group->losses += result->verdict == KS_LOSS;
    }
    for (size_t i = 0; i < count; ++i) {
        visit(context, &groups[i]);
    }
    return KS_OK;
}

/* Without a kind, every attachment with this id goes. */
static ks_status detach(ks_connection* data, const char* id, const char* kind,
                        const ks_sink* error) {
    (void)error;
    for (size_t i = data->attachment_count; i-- > 0;) {
        const ks_attachment old = data->attachments[i];
        if (fits(id, old.id) && fits(kind, old.kind)) {
            data->attachments[i] = data->attachments[--data->attachment_count];
            free((void*)old.id);
            free((void*)old.kind);
            free((void*)old.data);
        }
    }
    return KS_OK;
}

static ks_status remove_result(ks_connection* data, const char* id, const ks_sink* error) {
    for (size_t i = 0; i < data->result_count; ++i) {
        const ks_result old = data->results[i];
        if (fits(id, old.id)) {
            data->results[i] = data->results[--data->result_count];
            const char* texts[] = {old.id, old.game,       old.variant,
                                   old.ai, old.ai_version, old.record};
            for (size_t text = 0; text < sizeof texts / sizeof *texts; ++text) {
                free((void*)texts[text]);
            }
            break;
        }
    }
    return detach(data, id, NULL, error);
}

static ks_status attach(ks_connection* data, const ks_attachment* attachment,
                        const ks_sink* error) {
    if (data->attachment_count == ROOM) {
        return ks_fail(error, KS_UNAVAILABLE, "The store is full");
    }
    detach(data, attachment->id, attachment->kind, error);
    ks_attachment* kept = &data->attachments[data->attachment_count++];
    *kept = *attachment;
    kept->size = sizeof *kept;
    kept->id = copy_text(attachment->id);
    kept->kind = copy_text(attachment->kind);
    kept->data = copy_bytes(attachment->data, attachment->length);
    return KS_OK;
}

static int in_order(const void* left, const void* right) {
    const ks_attachment* first = left;
    const ks_attachment* second = right;
    if (first->order != second->order) {
        return compare(first->order, second->order);
    }
    const int by_id = strcmp(first->id, second->id);
    return by_id != 0 ? by_id : strcmp(first->kind, second->kind);
}

static ks_status attachments(ks_connection* data, const ks_attachment_query* query,
                             void (*visit)(void*, const ks_attachment*), void* context,
                             const ks_sink* error) {
    (void)error;
    const size_t count = data->attachment_count;
    qsort(data->attachments, count, sizeof(ks_attachment), in_order);
    uint64_t found = 0;
    for (size_t i = 0; i < count; ++i) {
        const ks_attachment* item = &data->attachments[query->descending ? count - 1 - i : i];
        if (fits(query->id, item->id) && fits(query->kind, item->kind) &&
            item->order >= query->min_order && item->order <= query->max_order &&
            is_on_page(&query->page, found++)) {
            visit(context, item);
        }
    }
    return KS_OK;
}

const ks_store frozen_store = {.size = sizeof frozen_store,
                               .id = "frozen-memory",
                               .name = "Memory",
                               .summary = "Keeps results until the program ends.",
                               .open = open_store,
                               .close = close_store,
                               .append = append,
                               .list = list,
                               .totals = totals,
                               .remove = remove_result,
                               .attach = attach,
                               .attachments = attachments,
                               .detach = detach};
