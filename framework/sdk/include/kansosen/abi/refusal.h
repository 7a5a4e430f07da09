/* An optional ability of a game: to tell a player why a tap makes no move. The rules of game.h
 * about threads apply. Without it, the host says only that the rules allow no such move.
 */
#ifndef KANSOSEN_ABI_REFUSAL_H
#define KANSOSEN_ABI_REFUSAL_H

#include "game.h"

KS_BEGIN_DECLS
/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */
#define KS_EXTENSION_REFUSAL "refusal/1"
#define KS_MAX_REFUSAL 240 /* Bytes. */

typedef struct ks_refusal_extension {
    uint32_t size;

    /* Writes the rule that the last tap breaks, as one line without a full stop, or nothing to
     * leave the words to the host. The game is not over. `taps` has from 1 to KS_MAX_TAPS targets
     * of the view: a legal move begins with all but the last, and none begins with them all. One
     * person may be moving both sides, so name a side instead of saying "you". */
    ks_status (*why_illegal)(const ks_position* position, const ks_target* taps, uint32_t count,
                             const ks_sink* text);
} ks_refusal_extension;
/* NOLINTEND(modernize-use-using,readability-identifier-naming) */
KS_END_DECLS

#endif
