/* Connect Four's rules on bitboards. A column takes seven bits from the bottom up. The seventh is
 * always clear, so that no line runs on from one column into the next. */
#ifndef CONNECT_FOUR_BOARD_H
#define CONNECT_FOUR_BOARD_H

#include <kansosen/kansosen.h>

#include <stdbool.h>

typedef uint64_t bitboard;

enum { RED = 0, YELLOW = 1 };
enum { COLUMNS = 7, ROWS = 6, STRIDE = ROWS + 1, HOLES = COLUMNS * ROWS, DIRECTIONS = 4 };

#define BOTTOM_ROW UINT64_C(0x40810204081)
#define FIRST_COLUMN UINT64_C(0x3F)
#define ALL_HOLES (BOTTOM_ROW * FIRST_COLUMN)

/* From a hole to the next one up, to the right, and along each diagonal. */
static const int line_steps[DIRECTIONS] = {1, STRIDE, STRIDE - 1, STRIDE + 1};

struct ks_position {
    bitboard discs[2];
    int played;
    ks_seat winner;
};

static inline bitboard hole_at(int column, int row) {
    return (bitboard)1 << (column * STRIDE + row);
}

static inline bitboard column_at(int column) {
    return FIRST_COLUMN << (column * STRIDE);
}

static inline int count_bits(bitboard bits) {
    bits -= (bits >> 1) & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + ((bits >> 2) & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)((bits * UINT64_C(0x0101010101010101)) >> 56);
}

/* The first hole of each run of four in one direction. */
static inline bitboard fours_along(bitboard holes, int step) {
    const bitboard pairs = holes & (holes >> step);
    return pairs & (pairs >> (2 * step));
}

static inline bool has_four(bitboard discs) {
    bitboard fours = 0;
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
        fours |= fours_along(discs, line_steps[direction]);
    }
    return fours != 0;
}

static inline bitboard filled_holes(const ks_position* position) {
    return position->discs[RED] | position->discs[YELLOW];
}

/* Where a disc would land in each column: the carry runs up through those already there. */
static inline bitboard landing_holes(const ks_position* position) {
    return (filled_holes(position) + BOTTOM_ROW) & ALL_HOLES;
}

/* The empty holes that would complete a line of four. */
static inline bitboard threats_of(const ks_position* position, ks_seat seat) {
    const bitboard own = position->discs[seat];
    bitboard threats = 0;
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
        const int step = line_steps[direction];
        const bitboard two_before = (own << step) & (own << (2 * step));
        const bitboard two_after = (own >> step) & (own >> (2 * step));
        threats |= two_before & ((own << (3 * step)) | (own >> step));
        threats |= two_after & ((own >> (3 * step)) | (own << step));
    }
    return threats & ALL_HOLES & ~filled_holes(position);
}

static inline ks_seat owner_of(const ks_position* position, bitboard hole) {
    if ((filled_holes(position) & hole) == 0) {
        return KS_NOBODY;
    }
    return (position->discs[RED] & hole) != 0 ? RED : YELLOW;
}

static inline bool is_over(const ks_position* position) {
    return position->winner != KS_NOBODY || position->played == HOLES;
}

static inline void drop_disc(ks_position* position, int column) {
    const ks_seat mover = position->played++ & 1;
    position->discs[mover] |= landing_holes(position) & column_at(column);
    position->winner = has_four(position->discs[mover]) ? mover : KS_NOBODY;
}

#endif
