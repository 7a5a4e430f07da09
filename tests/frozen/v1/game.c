/* Both players move one counter one or two steps towards home. Whoever brings it there wins. */
#include "plugins.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST = 20 };

struct ks_position {
    int distance;
    ks_seat turn;
};

static ks_status write_position(const ks_position* position, const ks_sink* text) {
    char line[32];
    snprintf(line, sizeof line, "%d %d", position->distance, position->turn);
    ks_write(text, line);
    return KS_OK;
}

static ks_status set_up(const ks_game* game, const ks_settings* settings, uint64_t seed,
                        const ks_sink* text, const ks_sink* error) {
    (void)game, (void)seed, (void)error;
    const ks_position start = {(int)strtol(ks_setting_value(settings, "length", ""), NULL, 10), 0};
    return write_position(&start, text);
}

static ks_position* copy(const ks_position* position) {
    ks_position* result = malloc(sizeof *result);
    if (result != NULL) {
        *result = *position;
    }
    return result;
}

static ks_status parse(const ks_game* game, const char* text, ks_position** position,
                       const ks_sink* error) {
    (void)game;
    char* rest = NULL;
    const long distance = strtol(text, &rest, 10);
    if (distance < 0 || distance > LONGEST ||
        (strcmp(rest, " 0") != 0 && strcmp(rest, " 1") != 0)) {
        return ks_fail(error, KS_INVALID, "Expected a distance up to 20, and a seat");
    }
    *position = copy(&(ks_position){(int)distance, rest[1] - '0'});
    return *position != NULL ? KS_OK : ks_fail(error, KS_FAILED, "Out of memory");
}

static void destroy(ks_position* position) {
    free(position);
}

static ks_seat to_move(const ks_position* position) {
    return position->distance > 0 ? position->turn : KS_NOBODY;
}

static int32_t legal_moves(const ks_position* position, ks_move* moves, int32_t capacity) {
    const int32_t count = position->distance < 2 ? position->distance : 2;
    for (int32_t i = 0; i < count && i < capacity; ++i) {
        moves[i] = i + 1;
    }
    return count;
}

static ks_status play(const ks_position* from, ks_move move, ks_position* to) {
    *to = (ks_position){from->distance - move, 1 - from->turn};
    return KS_OK;
}

static ks_status outcome(const ks_position* position, ks_outcome* result) {
    result->winner = 1 - position->turn;
    result->outright = 1;
    return KS_OK;
}

static ks_status move_text(const ks_position* position, ks_move move, const ks_sink* text) {
    (void)position;
    ks_write(text, move == 1 ? "1" : "2");
    return KS_OK;
}

static int32_t move_taps(const ks_position* position, ks_move move, ks_target taps[KS_MAX_TAPS]) {
    taps[0] = position->distance;
    taps[1] = position->distance - move;
    return 2;
}

static ks_status view(const ks_position* position, ks_seat viewer, const ks_canvas* canvas) {
    static const ks_piece counter = {sizeof counter, KS_NOBODY, KS_PIECE_RING};
    static const ks_line track = {sizeof track, 0, {0, 1}, {LONGEST, 1}, 0.125F, KS_COLOR_INK};
    static const ks_label home = {sizeof home, KS_COLOR_LABEL, {1, 1.5F}, 0.5F, "Home"};
    (void)viewer;
    canvas->set_size(canvas->context, LONGEST + 1, 2);
    for (int step = 0; step <= LONGEST; ++step) {
        const ks_cell cell = {.size = sizeof cell,
                              .bounds = {(float)step, 0, 1, 1},
                              .target = step,
                              .name = "A step",
                              .piece = step == position->distance ? &counter : NULL};
        canvas->add_cell(canvas->context, &cell);
    }
    canvas->add_line(canvas->context, &track);
    canvas->add_label(canvas->context, &home);
    return KS_OK;
}

static int32_t evaluate(const ks_position* position) {
    return position->distance % 3 != 0 ? 1 : -1;
}

static uint64_t hash(const ks_position* position) {
    const uint64_t bits =
        (uint64_t)(position->distance * 2 + position->turn + 1) * 0x9E3779B97F4A7C15U;
    return (bits ^ (bits >> 31U)) * 0xBF58476D1CE4E5B9U;
}

static const void* extension(const ks_game* game, const char* name) {
    static const ks_evaluate_extension evaluation = {sizeof evaluation, 1, 0, evaluate};
    static const ks_hash_extension hashing = {sizeof hashing, hash};
    (void)game;
    if (strcmp(name, KS_EXTENSION_EVALUATE) == 0) {
        return &evaluation;
    }
    return strcmp(name, KS_EXTENSION_HASH) == 0 ? &hashing : NULL;
}

static const ks_option length = {.size = sizeof length,
                                 .type = KS_OPTION_INTEGER,
                                 .flags = KS_OPTION_CHANGES_GAME,
                                 .key = "length",
                                 .label = "Length",
                                 .default_value = "13",
                                 .minimum = 2,
                                 .maximum = LONGEST};
static const ks_option* const options[] = {&length};
static const ks_color colors[] = {{KS_COLOR_CELL, 0xFF112233, 0xFF445566}};

const ks_game frozen_game = {.size = sizeof frozen_game,
                             .rules_version = 1,
                             .id = "frozen-race",
                             .name = "Race",
                             .summary = "Bring the counter home.",
                             .seat_names = {"First", "Second"},
                             .options = options,
                             .option_count = 1,
                             .colors = colors,
                             .color_count = 1,
                             .set_up = set_up,
                             .parse = parse,
                             .clone = copy,
                             .destroy = destroy,
                             .to_move = to_move,
                             .legal_moves = legal_moves,
                             .play = play,
                             .outcome = outcome,
                             .position_text = write_position,
                             .move_text = move_text,
                             .move_taps = move_taps,
                             .view = view,
                             .extension = extension};
