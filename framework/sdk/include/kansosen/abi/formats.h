/* An optional ability of a game: to read and write the files that its players exchange. The rules
 * of game.h about threads apply.
 *
 * Without it the host still reads and writes its own records and move lists.
 */
#ifndef KANSOSEN_ABI_FORMATS_H
#define KANSOSEN_ABI_FORMATS_H

#include "game.h"

KS_BEGIN_DECLS

#define KS_EXTENSION_FORMATS "formats/1"
#define KS_MAX_FORMATS 32
#define KS_MAX_VARIATIONS 200
#define KS_MAX_TAGS 32
#define KS_MAX_NOTES 20
#define KS_MAX_COMMENT 4096 /* Bytes. */
#define KS_MAX_COMMENTS 2000
#define KS_UNTIMED (-1)
#define KS_CERTAIN 100

enum {
    KS_FORMAT_WRITES = 1,    /* `write` takes it. */
    KS_FORMAT_VARIATIONS = 2 /* What it writes holds variations. */
};

typedef struct ks_format {
    uint32_t size;
    uint32_t flags;
    /* As a game's id. "transcript" replaces the host's move list, and "native" is the host's. */
    const char* id;
    const char* name;
    /* Endings of file names, in lower case, without dots and split by spaces. The first is used
     * for saving. */
    const char* extensions;
    /* Optional. The same for files that hold no games but belong with these, such as name lists. */
    const char* companion_extensions;
} ks_format;

/* A file or a paste, which may come from anyone. */
typedef struct ks_input {
    uint32_t size;
    const char* name; /* Without folders. Empty for a paste. */
    const char* bytes;
    uint64_t byte_count;
    /* The bytes decoded, with "\n" at line ends. NULL if they are not text. */
    const char* text;
    /* The same lines with full-width forms and dashes as ASCII. Take names from `text`. */
    const char* plain_text;
} ks_input;

/* Legal moves from the start, with passes. */
typedef struct ks_file_line {
    const ks_move* moves;
    uint32_t length;
} ks_file_line;

typedef int32_t ks_stated_ending;
enum { KS_NOT_STATED = 0, KS_STATED_RESULT = 1, KS_STATED_RESIGNATION = 2 };

/* A further fact about a game, under the name that PGN gives it, such as "Site", "Round" or
 * "BlackElo". "TimeControl" is in seconds, with any increment after a plus sign: "300+2". */
typedef struct ks_file_tag {
    const char* name; /* ASCII letters, digits and underscores. */
    const char* value;
} ks_file_tag;

/* Tells the user of something that could be a move, a board or a game and was not read, or that
 * was read by a guess. */
typedef struct ks_file_note {
    uint32_t line_number;
    const char* text; /* A sentence without its full stop, in the language of errors. */
} ks_file_note;

/* What somebody wrote about a move. */
typedef struct ks_file_comment {
    /* Up to and with that move, along the game or a variation. Empty for the game as a whole. */
    ks_file_line line;
    const char* text; /* May have several lines. The host cuts it at KS_MAX_COMMENT, and says so. */
} ks_file_comment;

/* Milliseconds, or KS_UNTIMED. With a "TimeControl", the host works out either from the other. */
typedef struct ks_move_time {
    int32_t spent_ms;
    int32_t left_ms; /* On the mover's clock afterwards, with any increment. */
} ks_move_time;

typedef struct ks_file_game {
    uint32_t size;
    uint32_t line_number; /* Where it starts in the text, from 1. Otherwise 0. */
    /* Why this game cannot be read, naming an illegal move and its number. If it is not NULL, the
     * fields below are ignored, except the notes. */
    const char* error;

    const char* start; /* A position's text. */
    ks_file_line line;
    const ks_file_line* variations; /* Each from the start. At most KS_MAX_VARIATIONS. */
    uint32_t variation_count;

    /* The result that the file gives, whether or not the moves reach the end. */
    ks_stated_ending ending;
    ks_seat winner; /* KS_NOBODY for a draw. */
    int32_t has_scores;
    int64_t scores[2];

    /* Each may be NULL. */
    const char* names[2];
    const char* event;
    const char* date; /* "2024", "2024-05" or "2024-05-31". */
    const ks_file_tag* tags;
    uint32_t tag_count; /* At most KS_MAX_TAGS. */
    /* Whether the file has remarks on it that are not passed on, such as evaluations. */
    int32_t has_remarks;
    /* On this game's text, and on what stands between it and its neighbours. */
    const ks_file_note* notes;
    uint32_t note_count; /* At most KS_MAX_NOTES. */

    const ks_file_comment* comments;
    uint32_t comment_count;    /* The host keeps the first KS_MAX_COMMENTS. */
    int32_t is_loss_on_time;   /* With KS_STATED_RESULT and a winner. */
    const ks_move_time* times; /* Of the first moves of `line`. */
    uint32_t time_count;       /* At most its length. */
} ks_file_game;

typedef struct ks_formats_extension {
    uint32_t size;
    uint32_t format_count;
    const ks_format* const* formats;

    /* How sure the game is that the input is its own: from 0 to KS_CERTAIN, which is for a file
     * that names the game. At 0 the host tries move lists. Look at no more than you need. */
    int32_t (*recognise)(const ks_input* input);

    /* Calls `add` for each game of `input`, in order, a bad one too, until it returns 0. `add`
     * copies what it is given. Errors are in the language of `error`. Fail only for what spoils the
     * whole file. */
    ks_status (*read)(const ks_input* input, const ks_input* const* companions,
                      uint32_t companion_count,
                      int32_t (*add)(void* context, const ks_file_game* game), void* context,
                      const ks_sink* error);

    /* Optional. Writes one game, ending in "\n", so that games written one after another read back
     * as they were. KS_UNSUPPORTED if the format cannot hold this one. */
    ks_status (*write)(const char* format, const ks_file_game* game, const ks_sink* text,
                       const ks_sink* error);
} ks_formats_extension;

KS_END_DECLS

#endif
