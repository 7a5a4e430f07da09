/* Optional abilities of a game, found by name through ks_game.extension. The rules of game.h about
 * threads apply. These functions sit in search loops and cannot fail. */
#ifndef KANSOSEN_ABI_EXTENSIONS_H
#define KANSOSEN_ABI_EXTENSIONS_H

#include "game.h"

KS_BEGIN_DECLS

#define KS_EXTENSION_EVALUATE "evaluate/1"
#define KS_MAX_EVALUATION 1000000000

/* A quick guess at who is ahead, which lets a general search stop short of the end. */
typedef struct ks_evaluate_extension {
    uint32_t size;
    /* The value at which the side to move expects about 3 results in 4. Positive. */
    int32_t scale;
    /* If values estimate the final margin: how many of them make one point. Otherwise 0. */
    int32_t per_point;
    /* For the side to move, within +-KS_MAX_EVALUATION. Never called once the game is over. */
    int32_t (*evaluate)(const ks_position* position);
} ks_evaluate_extension;

#define KS_EXTENSION_HASH "hash/1"

/* Lets a search recognise a position that it reaches twice. */
typedef struct ks_hash_extension {
    uint32_t size;
    /* Covers everything in the position's text, with all 64 bits well mixed. */
    uint64_t (*hash)(const ks_position* position);
} ks_hash_extension;

#define KS_EXTENSION_SPELLINGS "spellings/1"
#define KS_MAX_SPELLINGS 8

/* Lets the host read move lists in the other notations that the game's players use. */
typedef struct ks_spellings_extension {
    uint32_t size;
    /* Writes a legal move once in each notation, with spaces between: always in the same order,
     * and in up to KS_MAX_SPELLINGS. Within a notation, no two legal moves have the same text. */
    ks_status (*other_move_texts)(const ks_position* position, ks_move move, const ks_sink* text);
} ks_spellings_extension;

KS_END_DECLS

#endif
