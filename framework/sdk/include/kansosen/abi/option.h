/* Options that a game, strategy or store declares. The app builds their form. */
#ifndef KANSOSEN_ABI_OPTION_H
#define KANSOSEN_ABI_OPTION_H

#include "base.h"

KS_BEGIN_DECLS

#define KS_MAX_OPTIONS 64
#define KS_MAX_CHOICES 256

typedef int32_t ks_option_type;
enum {
    KS_OPTION_INTEGER = 0, /* Decimal, from `minimum` to `maximum`. */
    KS_OPTION_CHOICE = 1,  /* The value of one of `choices`. */
    KS_OPTION_FLAG = 2,    /* "true" or "false". */
    KS_OPTION_TEXT = 3,
    KS_OPTION_PATH = 4 /* A file, or a folder with KS_OPTION_FOLDER. */
};

enum {
    /* Results with different values are totalled apart. A flag that is off counts as absent. */
    KS_OPTION_CHANGES_GAME = 1,
    KS_OPTION_REQUIRED = 2, /* The plugin is not offered while the value is empty. */
    KS_OPTION_FOLDER = 4
};

typedef struct ks_choice {
    const char* value; /* Stored and typed, so never translated. */
    const char* label;
} ks_choice;

typedef struct ks_option {
    uint32_t size;
    ks_option_type type;
    uint32_t flags;
    uint32_t choice_count;
    const char* key; /* Lower-case letters, digits and hyphens. */
    const char* label;
    const char* help; /* Optional. */
    const char* default_value;
    int64_t minimum;
    int64_t maximum;
    const ks_choice* choices;
} ks_option;

typedef struct ks_setting {
    const char* key;
    const char* value;
} ks_setting;

/* Values for options. The host has checked each against its declaration. */
typedef struct ks_settings {
    const ks_setting* items;
    uint32_t count;
} ks_settings;

/* The value for `key`, or `fallback` if there is none. */
static inline const char* ks_setting_value(const ks_settings* settings, const char* key,
                                           const char* fallback) {
    for (uint32_t i = 0; i < settings->count; ++i) {
        if (strcmp(settings->items[i].key, key) == 0) {
            return settings->items[i].value;
        }
    }
    return fallback;
}

KS_END_DECLS

#endif
