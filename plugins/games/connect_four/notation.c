#include "notation.h"

#include "words.h"

#define WHITE_SPACE " \t\r\n\f\v"

const char* column_letter(int column) {
    static const char* const letters[COLUMNS] = {"a", "b", "c", "d", "e", "f", "g"};
    return letters[column];
}

const char* row_digit(int row) {
    static const char* const digits[ROWS] = {"1", "2", "3", "4", "5", "6"};
    return digits[row];
}

/* Moves past a hole as programs and chats draw it. False if the text does not start with one. */
static bool take_hole(const char** text, ks_seat* owner) {
    static const struct {
        const char* mark;
        ks_seat owner;
    } marks[] = {{"X", RED},       {"x", RED},       {"1", RED},       {"R", RED},
                 {"r", RED},       {"🔴", RED},       {"O", YELLOW},    {"o", YELLOW},
                 {"2", YELLOW},    {"Y", YELLOW},    {"y", YELLOW},    {"🟡", YELLOW},
                 {"-", KS_NOBODY}, {".", KS_NOBODY}, {"0", KS_NOBODY}, {"_", KS_NOBODY},
                 {"⚪", KS_NOBODY}, {"⚫", KS_NOBODY}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; ++i) {
        if (strncmp(*text, marks[i].mark, strlen(marks[i].mark)) == 0) {
            *text += strlen(marks[i].mark);
            *owner = marks[i].owner;
            return true;
        }
    }
    return false;
}

static ks_status read_rows(const char* text, ks_position* position, const ks_sink* error) {
    text += strspn(text, WHITE_SPACE);
    for (int row = ROWS - 1; row >= 0; --row) {
        const size_t length = strcspn(text, "/" WHITE_SPACE);
        const char* end = text + length;
        if (row > 0 ? *end != '/' : end[strspn(end, WHITE_SPACE)] != '\0') {
            return refuse(error, "A position is 6 rows from the top, with slashes between them",
                          NULL);
        }
        int column = 0;
        for (ks_seat owner = KS_NOBODY; text < end; ++column) {
            if (!take_hole(&text, &owner)) {
                return refuse(error,
                              "In row {1}, write X for Red, O for Yellow and - for an empty hole",
                              row_digit(row));
            }
            if (owner != KS_NOBODY && column < COLUMNS) {
                position->discs[owner] |= hole_at(column, row);
                ++position->played;
            }
        }
        if (column != COLUMNS) {
            return refuse(error, "Row {1} needs 7 holes", row_digit(row));
        }
        text = end + 1;
    }
    return KS_OK;
}

/* Whether one disc on top of a column is part of every four that the seat has. */
static bool has_just_won(const ks_position* position, ks_seat seat) {
    const bitboard tops = position->discs[seat] & ~(filled_holes(position) >> 1);
    for (int column = 0; column < COLUMNS; ++column) {
        if (!has_four(position->discs[seat] & ~(tops & column_at(column)))) {
            return true;
        }
    }
    return false;
}

static ks_status check_possible(const ks_position* position, const ks_sink* error) {
    const bitboard filled = filled_holes(position);
    const bitboard floating = filled & ~(filled << 1) & ~BOTTOM_ROW;
    for (int column = 0; column < COLUMNS; ++column) {
        if ((floating & column_at(column)) != 0) {
            return refuse(error, "A disc in column {1} has an empty hole below it",
                          column_letter(column));
        }
    }
    if (count_bits(position->discs[YELLOW]) != position->played / 2) {
        return refuse(error, "Red moves first, so it has as many discs as Yellow or one more",
                      NULL);
    }
    const ks_seat mover = position->played & 1;
    if (has_four(position->discs[mover]) ||
        (position->winner != KS_NOBODY && !has_just_won(position, position->winner))) {
        return refuse(error, "Play went on after four in a row", NULL);
    }
    return KS_OK;
}

ks_status read_position(const char* text, ks_position* position, const ks_sink* error) {
    *position = (ks_position){.winner = KS_NOBODY};
    const ks_status status = read_rows(text, position, error);
    if (status != KS_OK) {
        return status;
    }
    const ks_seat last_mover = 1 - (position->played & 1);
    position->winner = has_four(position->discs[last_mover]) ? last_mover : KS_NOBODY;
    return check_possible(position, error);
}

ks_status write_position(const ks_position* position, const ks_sink* text) {
    char written[ROWS * (COLUMNS + 1)];
    char* next = written;
    for (int row = ROWS - 1; row >= 0; --row) {
        for (int column = 0; column < COLUMNS; ++column) {
            *next++ = "-XO"[owner_of(position, hole_at(column, row)) - KS_NOBODY];
        }
        *next++ = row > 0 ? '/' : '\0';
    }
    ks_write(text, written);
    return KS_OK;
}
