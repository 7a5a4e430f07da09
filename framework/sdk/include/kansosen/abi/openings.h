/* An optional ability of a game: to name its openings. They are only data.
 *
 * A name belongs to the position at the end of its moves. The host finds that position after any
 * order of moves, and in each symmetry of the start, so give every opening once. It uses no names
 * at all if one of them breaks a rule below.
 */
#ifndef KANSOSEN_ABI_OPENINGS_H
#define KANSOSEN_ABI_OPENINGS_H

#include "game.h"

KS_BEGIN_DECLS
/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */
#define KS_EXTENSION_OPENINGS "openings/1"
#define KS_MAX_OPENINGS 4096
#define KS_MAX_OPENING_MOVES 64
#define KS_MAX_OPENING_NAME 120 /* Bytes, in any language. */

typedef struct ks_opening {
    uint32_t size;
    /* One line of English, which goes through ks_library.translate. Openings may share a name, but
     * not a position. */
    const char* name;
    const char* moves; /* At least one. Their texts with spaces between, passes included. */
    /* Optional. A position's text. NULL is the start with the default options, which must then not
     * depend on the seed. */
    const char* start;
} ks_opening;

typedef struct ks_openings_extension {
    uint32_t size;
    uint32_t opening_count;
    const ks_opening* const* openings;
} ks_openings_extension;
/* NOLINTEND(modernize-use-using,readability-identifier-naming) */
KS_END_DECLS

#endif
