/* Who is ahead. */
#ifndef CONNECT_FOUR_EVALUATION_H
#define CONNECT_FOUR_EVALUATION_H

#include "board.h"

/* Fitted to 600 games of depth-6 self-play from random openings. */
enum { EVALUATION_SCALE = 80 };

/* For the side to move. */
int32_t estimate_lead(const ks_position* position);

#endif
