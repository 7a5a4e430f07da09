/* An optional ability of a game: to name what its scores count. The rules of game.h about threads
 * apply. Without it, reviews say "points".
 */
#ifndef KANSOSEN_ABI_UNIT_H
#define KANSOSEN_ABI_UNIT_H

#include "game.h"

KS_BEGIN_DECLS

#define KS_EXTENSION_UNIT "unit/1"

typedef struct ks_unit_extension {
    uint32_t size;

    /* Writes a positive count with its unit, as it follows "It costs": "1 disc" or "12 discs". */
    ks_status (*amount)(int64_t count, const ks_sink* text);
} ks_unit_extension;

KS_END_DECLS

#endif
