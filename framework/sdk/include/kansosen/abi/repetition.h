/* Optional abilities of a game in which positions come back. The rules of game.h about threads
 * apply.
 *
 * Such a game keeps what it must remember of the earlier positions inside the position, its text
 * and its hash. So an AI respects repetition without knowing of it.
 */
#ifndef KANSOSEN_ABI_REPETITION_H
#define KANSOSEN_ABI_REPETITION_H

#include "game.h"

/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */
KS_BEGIN_DECLS

#define KS_EXTENSION_HISTORY "history/1"

/* Tells that two positions have the same board, however they were reached. Opening names and
 * practice cards go by this. No proof may: the same board can have another result. Without it, a
 * position has no history. */
typedef struct ks_history_extension {
    uint32_t size;

    /* Writes the text that the position would have if the game began there. `parse` reads it. */
    ks_status (*text_without_history)(const ks_position* position, const ks_sink* text);

    /* Covers everything in that text and nothing else, with all 64 bits well mixed. Cannot fail. */
    uint64_t (*hash_without_history)(const ks_position* position);
} ks_history_extension;

#define KS_EXTENSION_DRAW "draw/1"

/* Says why a game is drawn. Without it, the result reads "A draw". */
typedef struct ks_draw_extension {
    uint32_t size;

    /* For a drawn game, writes what follows "Draw by": "repetition". It may write nothing. */
    ks_status (*draw_reason)(const ks_position* position, const ks_sink* text);
} ks_draw_extension;

KS_END_DECLS
/* NOLINTEND(modernize-use-using,readability-identifier-naming) */

#endif
