/* How a Connect Four board looks. Every hole of a column has the column's number as its target. */
#ifndef CONNECT_FOUR_PRESENTATION_H
#define CONNECT_FOUR_PRESENTATION_H

#include "board.h"

enum { PALETTE_SIZE = 7 };

extern const ks_color palette[PALETTE_SIZE];
extern const ks_piece seat_discs[2];

ks_status draw_board(const ks_position* position, ks_seat viewer, const ks_canvas* canvas);

#endif
