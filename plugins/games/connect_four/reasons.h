/* What sets a worse move's line apart from the best one's. docs/reasons.md has the rules. */
#ifndef CONNECT_FOUR_REASONS_H
#define CONNECT_FOUR_REASONS_H

#include "board.h"

#define MOST_FINDINGS 4

typedef struct {
    const char* code;
    char words[2][4]; /* Each is a hole, a column or a number. */
    ks_move line[HOLES];
    int length;
} finding;

/* Returns how many it wrote, the most telling first. */
int find_reasons(const ks_position* position, const ks_comparison* lines,
                 finding found[MOST_FINDINGS]);

#endif
