/* An optional ability of a game: to say why a move was worse than the best one. The rules of game.h
 * about threads apply.
 *
 * A reason is a fact that anyone can check by playing its line. Say nothing rather than guess.
 */
#ifndef KANSOSEN_ABI_EXPLAIN_H
#define KANSOSEN_ABI_EXPLAIN_H

#include "game.h"

KS_BEGIN_DECLS

#define KS_EXTENSION_EXPLAIN "explain/1"
#define KS_MAX_REASONS 16
#define KS_MAX_REASON_ARGUMENTS 9

/* Two legal lines from one position, each with at least one move and with passes. They are the
 * analyst's best play, and may stop anywhere. */
typedef struct ks_comparison {
    uint32_t size;
    uint32_t played_length;
    const ks_move* played; /* Starts with the move that was played. */
    uint32_t best_length;
    const ks_move* best; /* Starts with a better move. */
} ks_comparison;

typedef struct ks_reason {
    uint32_t size;
    uint32_t argument_count;
    const char* code;             /* Lower-case letters, digits and hyphens. Never change one. */
    const char* const* arguments; /* The same in every language: numbers, or moves' texts. */
    const ks_move* line;          /* Legal from the position, and no longer than the fact needs. */
    uint32_t line_length;         /* At least 1. */
} ks_reason;

typedef struct ks_explain_extension {
    uint32_t size;

    /* Calls `add`, which copies what it is given, for each reason, the most telling first. */
    ks_status (*explain)(const ks_position* position, const ks_comparison* comparison,
                         void (*add)(void* context, const ks_reason* reason), void* context);

    /* Writes a reason that `explain` gave as one short sentence without a full stop. It is read
     * about either side's moves, so it says "It gives up the corner" and not "You". */
    ks_status (*describe)(const ks_reason* reason, const ks_sink* text);

    /* Optional. Writes a heading for all mistakes with a reason of this code, such as "Giving up
     * corners". Codes come from stored reviews: for one that it does not know, it writes nothing
     * and succeeds. */
    ks_status (*mistake_kind)(const char* code, const ks_sink* text);
} ks_explain_extension;

KS_END_DECLS

#endif
