/* A stats store: it keeps finished games, and data attached to them.
 *
 * Threads: a connection has one user at a time, though not always the same thread. Several
 * connections, in one process or many, may share the same data.
 *
 * A change is durable once its call returns KS_OK, and a call that fails changes nothing. Text is
 * compared byte for byte, and comes back as it went in. Times are milliseconds since 1970 UTC.
 */
#ifndef KANSOSEN_ABI_STORE_H
#define KANSOSEN_ABI_STORE_H

#include "base.h"
#include "option.h"

KS_BEGIN_DECLS

#define KS_MAX_KEY 255               /* Bytes in any text but a record. */
#define KS_MAX_PAYLOAD (8 * 1048576) /* Bytes in a record or an attachment. */

/* A store keeps values that it does not know. */
typedef int32_t ks_mode;
enum { KS_MODE_ANY = 0, KS_MODE_AGAINST_AI = 1, KS_MODE_TWO_PEOPLE = 2, KS_MODE_TWO_AIS = 3 };

/* A result with any bit of `help` set is assisted. */
enum { KS_HELP_HINT = 1, KS_HELP_TAKE_BACK = 2, KS_HELP_AI_CHANGED = 4 };

/* No text is NULL. */
typedef struct ks_result {
    uint32_t size;
    ks_mode mode;
    const char* id; /* A UUID. */
    const char* game;
    const char* variant; /* The options that change the game, as in "size=6". May be empty. */
    const char* ai;      /* Empty, like `ai_version`, unless against an AI. */
    const char* ai_version;
    uint32_t level;
    ks_seat seat;       /* The person's, against an AI. Otherwise 0. */
    ks_verdict verdict; /* For `seat`. */
    uint32_t help;
    int64_t finished_at;
    const char* record; /* The whole game, opaque to the store. */
} ks_result;

typedef int32_t ks_append_answer;
enum {
    KS_APPEND_STORED = 0,
    KS_APPEND_KNOWN = 1,   /* The id is there with the same record. */
    KS_APPEND_CONFLICT = 2 /* The id is there with another record, which stays. */
};

typedef int32_t ks_assistance;
enum { KS_ASSISTANCE_ANY = 0, KS_UNASSISTED = 1, KS_ASSISTED = 2 };

/* A field that is NULL or 0 matches everything. */
typedef struct ks_filter {
    uint32_t size;
    ks_mode mode;
    const char* id;
    const char* game;
    const char* variant;
    const char* ai;
    uint32_t level;
    ks_assistance assistance;
    int64_t since; /* Finished at or after. */
    int64_t until; /* Finished before. */
} ks_filter;

typedef struct ks_page {
    uint64_t offset;
    uint64_t limit; /* 0 for no limit. */
} ks_page;

enum {
    KS_GROUP_GAME = 1,
    KS_GROUP_VARIANT = 2,
    KS_GROUP_AI = 4,
    KS_GROUP_LEVEL = 8,
    KS_GROUP_MODE = 16,
    KS_GROUP_ASSISTANCE = 32,
    KS_GROUP_DAY = 64
};

/* A field that was not grouped by is empty or 0. */
typedef struct ks_total {
    uint32_t size;
    ks_mode mode;
    const char* game;
    const char* variant;
    const char* ai;
    uint32_t level;
    ks_assistance assistance;
    int64_t day; /* finished_at / 86400000. */
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
} ks_total;

/* Opaque data under an id and a kind. The id is often a result's, but need not be. */
typedef struct ks_attachment {
    uint32_t size;
    uint32_t version; /* Of the data's format. */
    const char* id;
    const char* kind;
    int64_t order; /* What queries sort by, such as the time when something is due. */
    const uint8_t* data;
    size_t length;
} ks_attachment;

typedef struct ks_attachment_query {
    uint32_t size;
    uint32_t descending; /* Sorted by `order`, id and kind; backwards if this is not 0. */
    const char* kind;    /* NULL for any. */
    const char* id;      /* NULL for any. */
    int64_t min_order;   /* Both ends count. */
    int64_t max_order;
    ks_page page;
} ks_attachment_query;

enum {
    /* Sent after KS_DAMAGED: set the damaged data aside unchanged, start again with whatever can
     * still be read, and say what happened in `message`. */
    KS_OPEN_RECOVER = 1
};

typedef struct ks_store_setup {
    uint32_t size;
    uint32_t flags;
    const char* data_folder;     /* Where a store keeps its files by default. */
    const ks_settings* settings; /* Has every option. */
} ks_store_setup;

/* Defined by the store. Made by `open`, and owned by the caller until `close`. */
typedef struct ks_connection ks_connection;

/* Each `visit` is called on the caller's thread before the call returns. It borrows its argument
 * and does not use the connection. */
typedef struct ks_store ks_store;
struct ks_store {
    uint32_t size;

    const char* id; /* Lower-case letters, digits and hyphens, at most 64. Never change it. */
    const char* name;
    const char* summary;

    const ks_option* const* options;
    uint32_t option_count;

    /* Any thread. KS_UNSUPPORTED for data from a newer release, which it leaves untouched. With
     * KS_OK, any text in `message` is a notice for the user. */
    ks_status (*open)(const ks_store* store, const ks_store_setup* setup,
                      ks_connection** connection, const ks_sink* message);

    /* Cannot fail. */
    void (*close)(ks_connection* connection);

    ks_status (*append)(ks_connection* connection, const ks_result* result,
                        ks_append_answer* answer, const ks_sink* error);

    /* Visits matching results, newest first, and by descending id where times are equal. */
    ks_status (*list)(ks_connection* connection, const ks_filter* filter, const ks_page* page,
                      void (*visit)(void* context, const ks_result* result), void* context,
                      const ks_sink* error);

    /* Visits each group that has a matching result, in any order. `grouping` has KS_GROUP bits. */
    ks_status (*totals)(ks_connection* connection, const ks_filter* filter, uint32_t grouping,
                        void (*visit)(void* context, const ks_total* total), void* context,
                        const ks_sink* error);

    /* Removes the result and the attachments with this id. An unknown id is no failure. */
    ks_status (*remove)(ks_connection* connection, const char* id, const ks_sink* error);

    /* Replaces any attachment with the same id and kind. */
    ks_status (*attach)(ks_connection* connection, const ks_attachment* attachment,
                        const ks_sink* error);

    ks_status (*attachments)(ks_connection* connection, const ks_attachment_query* query,
                             void (*visit)(void* context, const ks_attachment* attachment),
                             void* context, const ks_sink* error);

    /* An unknown attachment is no failure. */
    ks_status (*detach)(ks_connection* connection, const char* id, const char* kind,
                        const ks_sink* error);

    /* Optional. A further table by name, or NULL. None is defined for stores. */
    const void* (*extension)(const ks_store* store, const char* name);
};

KS_END_DECLS

#endif
