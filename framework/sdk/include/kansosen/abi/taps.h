/* An optional ability of a game: to say what each tap of a move means. From that the host shows a
 * half-entered move, asks its questions, and places arrows, values and marks. The rules of game.h
 * about threads apply. Without it, a piece on a move's first target slides to the last.
 */
#ifndef KANSOSEN_ABI_TAPS_H
#define KANSOSEN_ABI_TAPS_H

#include "game.h"

KS_BEGIN_DECLS
/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */
#define KS_EXTENSION_TAPS "taps/1"
#define KS_MAX_TAP_CHOICES 8       /* On offer at one time. */
#define KS_FIRST_CHOICE 0x40000000 /* A choice's target is this or more, and no cell has it. */

typedef int32_t ks_tap_role;
enum {
    KS_TAP_PLAIN = 0, /* None of the others, such as a pit to sow from. */
    KS_TAP_FROM = 1,  /* Picks up a piece, from the board or from a hand. */
    KS_TAP_TO = 2,    /* Where that piece lands. A piece that jumps on has one for each landing. */
    KS_TAP_PLACE = 3, /* Puts down a piece that no tap picked up. */
    KS_TAP_TAKE = 4,  /* Picks a piece to capture. A capture that needs no choosing needs no tap. */
    KS_TAP_CHOICE = 5 /* A button beside the board. */
};

/* Its texts are single lines of at most 256 bytes. Moves whose taps are the same up to and
 * including this one give it the same role. */
typedef struct ks_tap {
    uint32_t size;
    ks_tap_role role;
    /* Optional: shown while this tap is awaited, such as "Promote?". One person may be moving both
     * sides, so name a side instead of saying "you". */
    const char* prompt;
    const char* label;     /* The words on a choice's button. Unused for other roles. */
    const ks_piece* piece; /* Optional: pictured on a choice's button. */
} ks_tap;

/* Collects taps. Use it only during the call, on that thread. It copies what it is given. */
typedef struct ks_tap_sink {
    uint32_t size;
    const char* language;
    void* context;
    void (*add)(void* context, const ks_tap* tap);
} ks_tap_sink;

typedef struct ks_taps_extension {
    uint32_t size;

    /* Adds one tap for each target that ks_game.move_taps gives, in the same order. The move is no
     * pass. */
    ks_status (*describe)(const ks_position* position, ks_move move, const ks_tap_sink* taps);
} ks_taps_extension;
/* NOLINTEND(modernize-use-using,readability-identifier-naming) */
KS_END_DECLS

#endif
