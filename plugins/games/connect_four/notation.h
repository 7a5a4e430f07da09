/* A position's text: the rows from the top with slashes between them. X is Red, O is Yellow and -
 * is an empty hole. The number of discs says who is to move. */
#ifndef CONNECT_FOUR_NOTATION_H
#define CONNECT_FOUR_NOTATION_H

#include "board.h"

const char* column_letter(int column);
const char* row_digit(int row);

ks_status read_position(const char* text, ks_position* position, const ks_sink* error);
ks_status write_position(const ks_position* position, const ks_sink* text);

#endif
