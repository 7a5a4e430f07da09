/* How a game describes its board. The host draws it, animates it and turns taps into moves.
 *
 * Coordinates are in units of the game's choosing, with x to the right and y down from the board's
 * top left corner. Throughout one game, a view from one seat lists the same cells in the same
 * order: the host animates by comparing two views cell by cell. Later cells cover earlier ones,
 * and lines and labels cover cells. List heaps in the order in which counters are dealt to them.
 */
#ifndef KANSOSEN_ABI_VIEW_H
#define KANSOSEN_ABI_VIEW_H

#include "base.h"

KS_BEGIN_DECLS

#define KS_MAX_CELLS 2048
#define KS_MAX_DECORATIONS 2048 /* Lines and labels together. */
#define KS_MAX_POINTS 64        /* In one polygon. */
#define KS_MAX_COLORS 64
#define KS_MAX_HEAP 1000
#define KS_MAX_FIGURES 8       /* On one piece. */
#define KS_MAX_PATH_BYTES 1024 /* In one figure. */

/* What a tap on a cell means to the game: any number from 0 up. */
typedef int32_t ks_target;
enum { KS_NO_TARGET = -1 };

/* The host has a colour for each named role, which the game's palette may replace. */
typedef int32_t ks_color_role;
enum {
    KS_COLOR_CELL = 0,
    KS_COLOR_CELL_ALT = 1, /* The other squares of a chequered board. */
    KS_COLOR_BOARD = 2,    /* Behind the cells. */
    KS_COLOR_INK = 3,      /* Text and markers on cells. */
    KS_COLOR_LABEL = 4,    /* Text on the board, such as coordinates. */
    KS_COLOR_SEAT_0 = 5,   /* Pieces, by owner. */
    KS_COLOR_SEAT_1 = 6,
    KS_COLOR_NEUTRAL = 7,
    KS_COLOR_HIGHLIGHT = 8, /* A winning line. */
    KS_COLOR_CUSTOM = 32    /* The first role that a game may define for itself. */
};

enum {
    KS_COLOR_NONE = -1, /* Nothing is drawn. A cell of it still takes taps, pieces and markers. */
    KS_COLOR_AUTO = 0   /* In a piece or a figure, where it is no cell's colour: the host picks. */
};

typedef struct ks_color {
    ks_color_role role;
    uint32_t light; /* 0xAARRGGBB in the light theme. */
    uint32_t dark;
} ks_color;

typedef struct ks_point {
    float x;
    float y;
} ks_point;

typedef struct ks_rect {
    float x;
    float y;
    float width;
    float height;
} ks_rect;

/* Give the two seats shapes or shades that differ in greyscale. */
typedef int32_t ks_piece_shape;
enum {
    KS_PIECE_DISC = 0,
    KS_PIECE_RINGED_DISC = 1,
    KS_PIECE_RING = 2,
    KS_PIECE_CROSS = 3,
    KS_PIECE_SQUARE = 4,
    KS_PIECE_POLYGON = 5, /* `points`, within the square from (0, 0) to (1, 1). */
    KS_PIECE_HEAP = 6,  /* `count` counters, which fly from heaps that shrink to those that grow. */
    KS_PIECE_FIGURE = 7 /* The path of the first figure, shaded in the piece's colour. */
};

/* Part of a drawing on a piece. The square from (0, 0) to (100, 100) just holds a disc.
 * KS_COLOR_AUTO is black or white, whichever shows on the piece. */
typedef struct ks_figure { /* NOLINT(modernize-use-using,readability-identifier-naming) */
    uint32_t size;
    /* SVG path data of the commands M, L, H, V, C, Q, A and Z, in either case, that stays within
     * the square. It is filled by the even-odd rule. */
    const char* path;
    ks_color_role fill;
    ks_color_role stroke;
    float stroke_width; /* Up to 50. Zero for no stroke. */
} ks_figure;

enum {
    /* The piece points somewhere: its shape, figures and label are turned by `facing`, and turn
     * with the board. Other pieces stay upright. */
    KS_PIECE_FACES = 1
};

typedef struct ks_piece {
    uint32_t size;
    ks_seat owner; /* Or KS_NOBODY. A piece that changes owner in place flips. */
    ks_piece_shape shape;
    /* Of a heap's counters. For another shape, how many such pieces are in a hand here: a badge
     * shows 2 or more, and pieces travel from a hand that shrinks and to one that grows. */
    uint32_t count;
    const char* label; /* Optional: a few characters drawn on the piece. */
    const ks_point* points;
    uint32_t point_count;
    ks_point entry; /* A new piece travels to its cell from this offset. Zero grows in place. */

    /* If `size` ends before these, only a heap has a `count`. A heap uses only `color` of them. */
    const ks_figure* const* figures; /* Drawn in order, under the label. */
    uint32_t figure_count;
    uint32_t flags;
    float facing;              /* Degrees clockwise, from -360 to 360. */
    float scale;               /* From 0.25 to 1.25. Zero means 1. */
    ks_color_role color;       /* KS_COLOR_AUTO is the owner's. */
    ks_color_role label_color; /* KS_COLOR_AUTO is black or white. */
    float label_scale;         /* From 0.25 to 2. Zero means 1. */
} ks_piece;

typedef int32_t ks_cell_shape;
enum {
    KS_CELL_RECTANGLE = 0,
    KS_CELL_CIRCLE = 1,
    KS_CELL_POLYGON = 2 /* `points`, within the square from (0, 0) to (1, 1), fitted to `bounds`. */
};

enum {
    /* Of the cells that share a target, this one shows its markers. Otherwise the first does. */
    KS_CELL_ANCHOR = 1
};

typedef struct ks_cell {
    uint32_t size;
    uint32_t flags;
    ks_cell_shape shape;
    ks_color_role color;
    ks_rect bounds;
    float corner_radius;
    ks_target target;      /* Or KS_NO_TARGET. Cells may share one, as those of a column do. */
    const char* text;      /* Optional: drawn in the cell. */
    const char* name;      /* For screen readers: place and content. Optional without a target. */
    const ks_piece* piece; /* Optional. */
    const ks_point* points;
    uint32_t point_count;
} ks_cell;

enum {
    KS_LINE_ANIMATED = 1 /* Drawn from `from` to `to` when it appears, and over the pieces. */
};

/* A line with round ends. One of no length is a dot. */
typedef struct ks_line {
    uint32_t size;
    uint32_t flags;
    ks_point from;
    ks_point to;
    float width;
    ks_color_role color;
} ks_line;

typedef struct ks_label {
    uint32_t size;
    ks_color_role color;
    ks_point center;
    float height; /* Of the text. */
    const char* text;
} ks_label;

/* Collects a view. Use it only during ks_game.view, on that thread. It copies what it is given,
 * and if anything is out of range the host refuses the whole view afterwards. */
typedef struct ks_canvas {
    uint32_t size;
    const char* language; /* Of cell names. */
    void* context;
    /* Call once. The board is a rounded rectangle in KS_COLOR_BOARD. */
    void (*set_size)(void* context, float width, float height);
    void (*add_cell)(void* context, const ks_cell* cell);
    void (*add_line)(void* context, const ks_line* line);
    void (*add_label)(void* context, const ks_label* label);
    /* One line about the position, such as "Check". Older hosts lack it, so look at `size`. */
    void (*set_status)(void* context, const char* text);
} ks_canvas;

KS_END_DECLS

#endif
