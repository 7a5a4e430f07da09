#include "presentation.h"

#include "notation.h"
#include "words.h"

/* Holes are one unit apart. */
static const float margin = 0.14F;
static const float letters_height = 0.3F;
static const float hole_size = 0.84F;

const ks_color palette[PALETTE_SIZE] = {
    {KS_COLOR_BOARD, 0xFF2563C9, 0xFF2158B4},     {KS_COLOR_CELL, 0xFFEAF0F9, 0xFF111B2E},
    {KS_COLOR_INK, 0xFF14284B, 0xFFE6EEFB},       {KS_COLOR_LABEL, 0xFFE6EEFB, 0xFFCFDDF6},
    {KS_COLOR_SEAT_0, 0xFFD92F2B, 0xFFE03A33},    {KS_COLOR_SEAT_1, 0xFFFFC928, 0xFFFBC62F},
    {KS_COLOR_HIGHLIGHT, 0xFFFFFFFF, 0xFFFFFFFF},
};

const ks_piece seat_discs[2] = {
    {.size = sizeof(ks_piece), .owner = RED, .shape = KS_PIECE_DISC},
    {.size = sizeof(ks_piece), .owner = YELLOW, .shape = KS_PIECE_RINGED_DISC},
};

static ks_point center_of(int column, int row) {
    return (ks_point){margin + (float)column + 0.5F, margin + (float)(ROWS - row) - 0.5F};
}

/* An anchor speaks for its column. */
static phrase hole_name(const char* language, int column, int row, ks_seat owner, bool is_anchor) {
    static const char* const patterns[] = {translatable("{1}, empty"),
                                           translatable("{1}, red disc"),
                                           translatable("{1}, yellow disc")};
    const char* letter = column_letter(column);
    const char place[] = {letter[0], row_digit(row)[0], '\0'};
    const phrase name = in_language(language, patterns[owner - KS_NOBODY], place, NULL);
    if (!is_anchor) {
        return name;
    }
    return owner == KS_NOBODY
               ? in_language(language, "column {1}, next disc in row {2}", letter, row_digit(row))
               : in_language(language, "column {1}, full; {2}", letter, name.text);
}

/* Markers sit where the next disc would land, or at the top of a full column. */
static void draw_hole(const ks_position* position, int column, int row, const ks_canvas* canvas) {
    const ks_seat owner = owner_of(position, hole_at(column, row));
    const bool is_anchor = owner == KS_NOBODY
                               ? (landing_holes(position) & hole_at(column, row)) != 0
                               : row == ROWS - 1;
    const ks_point center = center_of(column, row);
    const phrase name = hole_name(canvas->language, column, row, owner, is_anchor);
    ks_piece disc = seat_discs[owner == YELLOW];
    disc.entry.y = -center.y - hole_size / 2;
    const ks_cell cell = {
        .size = sizeof cell,
        .flags = is_anchor ? KS_CELL_ANCHOR : 0,
        .shape = KS_CELL_CIRCLE,
        .color = KS_COLOR_CELL,
        .bounds = {center.x - hole_size / 2, center.y - hole_size / 2, hole_size, hole_size},
        .target = column,
        .name = name.text,
        .piece = owner != KS_NOBODY ? &disc : NULL,
    };
    canvas->add_cell(canvas->context, &cell);
}

/* One line through each run of four or more. */
static void strike_fours(bitboard discs, const ks_canvas* canvas) {
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
        const int step = line_steps[direction];
        const bitboard starts = fours_along(discs, step) & ~(discs << step);
        for (int first = 0; first < COLUMNS * STRIDE; ++first) {
            if (((starts >> first) & 1) == 0) {
                continue;
            }
            int last = first;
            while (((discs >> (last + step)) & 1) != 0) {
                last += step;
            }
            const ks_line line = {.size = sizeof line,
                                  .flags = KS_LINE_ANIMATED,
                                  .from = center_of(first / STRIDE, first % STRIDE),
                                  .to = center_of(last / STRIDE, last % STRIDE),
                                  .width = 0.13F,
                                  .color = KS_COLOR_HIGHLIGHT};
            canvas->add_line(canvas->context, &line);
        }
    }
}

ks_status draw_board(const ks_position* position, ks_seat viewer, const ks_canvas* canvas) {
    (void)viewer;
    const float height = (float)ROWS + 2 * margin + letters_height;
    canvas->set_size(canvas->context, (float)COLUMNS + 2 * margin, height);
    for (int column = 0; column < COLUMNS; ++column) {
        for (int row = 0; row < ROWS; ++row) {
            draw_hole(position, column, row, canvas);
        }
        const ks_label label = {.size = sizeof label,
                                .color = KS_COLOR_LABEL,
                                .center = {center_of(column, 0).x, height - 0.27F},
                                .height = 0.25F,
                                .text = column_letter(column)};
        canvas->add_label(canvas->context, &label);
    }
    if (position->winner != KS_NOBODY) {
        strike_fours(position->discs[position->winner], canvas);
    }
    return KS_OK;
}
