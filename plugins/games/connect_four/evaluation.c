/* The weights are judged, not fitted. */
#include "evaluation.h"

/* For a win that the next two moves cannot prevent. */
enum { DECISIVE = 1500 };

static int assets(const ks_position* position, ks_seat seat, bitboard threats) {
    const bitboard own = position->discs[seat];
    const bitboard usable = ALL_HOLES & ~position->discs[1 - seat];
    int total = 6 * count_bits(own & column_at(COLUMNS / 2));
    /* Lines that can still be made, and those of them that are half made. An upright one is too
     * easily blocked to count. */
    for (int direction = 1; direction < DIRECTIONS; ++direction) {
        const int step = line_steps[direction];
        const bitboard open = fours_along(usable, step);
        const bitboard either = own | (own >> step);
        const bitboard both = own & (own >> step);
        const bitboard two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
        total += 3 * count_bits(open) + 5 * count_bits(open & two);
    }
    /* As the board fills, Red gets the holes in rows 1, 3 and 5, and Yellow gets the others. */
    const bitboard own_rows = (BOTTOM_ROW * 0x15) << seat;
    const bitboard lasting = threats & ~landing_holes(position);
    return total + 20 * count_bits(lasting) + 50 * count_bits(lasting & own_rows);
}

int32_t estimate_lead(const ks_position* position) {
    const ks_seat mover = position->played & 1;
    const bitboard own = threats_of(position, mover);
    const bitboard theirs = threats_of(position, 1 - mover);
    if ((own & landing_holes(position)) != 0) {
        return DECISIVE;
    }
    const bitboard to_block = theirs & landing_holes(position);
    if (count_bits(to_block) > 1 || ((to_block << 1) & theirs) != 0) {
        return -DECISIVE;
    }
    /* Yellow is a disc behind when it is to move, and is about to make that up. */
    return assets(position, mover, own) - assets(position, 1 - mover, theirs) + 12;
}
