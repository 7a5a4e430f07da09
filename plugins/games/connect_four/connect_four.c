/* Connect Four on 7 columns of 6, in C99 with nothing but the C header. A move is a column. */
#include "course.h"
#include "evaluation.h"
#include "explanation.h"
#include "notation.h"
#include "presentation.h"
#include "words.h"

#include <stdlib.h>

static ks_status set_up(const ks_game* game, const ks_settings* settings, uint64_t seed,
                        const ks_sink* text, const ks_sink* error) {
    (void)game, (void)settings, (void)seed, (void)error;
    const ks_position empty = {.winner = KS_NOBODY};
    return write_position(&empty, text);
}

static ks_status check_start(const ks_game* game, const ks_settings* settings,
                             const ks_position* position, const ks_sink* error) {
    (void)game, (void)settings;
    return position->played == 0 ? KS_OK
                                 : refuse(error, "Connect Four starts with an empty board", NULL);
}

static ks_position* clone_position(const ks_position* position) {
    ks_position* copy = malloc(sizeof *copy);
    if (copy != NULL) {
        *copy = *position;
    }
    return copy;
}

static void destroy(ks_position* position) {
    free(position);
}

static ks_status parse(const ks_game* game, const char* text, ks_position** position,
                       const ks_sink* error) {
    (void)game;
    ks_position parsed;
    const ks_status status = read_position(text, &parsed, error);
    if (status != KS_OK) {
        return status;
    }
    ks_position* copy = clone_position(&parsed);
    if (copy == NULL) {
        return ks_fail(error, KS_FAILED, translatable("Out of memory"));
    }
    *position = copy;
    return KS_OK;
}

static ks_seat to_move(const ks_position* position) {
    return is_over(position) ? KS_NOBODY : position->played & 1;
}

/* From the middle outward, because a search gains from trying the best moves first. */
static int32_t legal_moves(const ks_position* position, ks_move* moves, int32_t capacity) {
    static const ks_move order[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    const bitboard open = is_over(position) ? 0 : landing_holes(position);
    int32_t count = 0;
    for (int i = 0; i < COLUMNS; ++i) {
        if ((open & column_at(order[i])) != 0) {
            if (count < capacity) {
                moves[count] = order[i];
            }
            ++count;
        }
    }
    return count;
}

static ks_status play(const ks_position* from, ks_move move, ks_position* to) {
    *to = *from;
    drop_disc(to, move);
    return KS_OK;
}

static ks_status outcome(const ks_position* position, ks_outcome* result) {
    result->winner = position->winner;
    result->outright = position->winner != KS_NOBODY;
    return KS_OK;
}

static double progress(const ks_position* position) {
    return is_over(position) ? 1 : position->played / (double)HOLES;
}

static ks_status move_text(const ks_position* position, ks_move move, const ks_sink* text) {
    (void)position;
    ks_write(text, column_letter(move));
    return KS_OK;
}

/* As the column's number, and as the hole in which the disc lands. */
static ks_status other_move_texts(const ks_position* position, ks_move move, const ks_sink* text) {
    const int row = count_bits(filled_holes(position) & column_at(move));
    const char texts[] = {(char)('1' + move), ' ', (char)('a' + move), (char)('1' + row), '\0'};
    ks_write(text, texts);
    return KS_OK;
}

static ks_status move_name(const ks_position* position, ks_move move, const ks_sink* text) {
    (void)position;
    return say(text, "column {1}", column_letter(move));
}

static ks_status win_reason(const ks_position* position, const ks_sink* text) {
    (void)position;
    return say(text, "four in a row", NULL);
}

/* Every target is a column, and only a full one is refused. */
static ks_status why_illegal(const ks_position* position, const ks_target* taps, uint32_t count,
                             const ks_sink* text) {
    (void)position;
    return say(text, "Column {1} is full", column_letter(taps[count - 1]));
}

/* In each column the sum is a bit above the top disc, and below that a bit for each red one.
 * The rest is the SplitMix64 finaliser. */
static uint64_t hash(const ks_position* position) {
    uint64_t bits = filled_holes(position) + BOTTOM_ROW + position->discs[RED];
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static const void* extension(const ks_game* game, const char* name) {
    static const ks_evaluate_extension evaluation = {
        .size = sizeof evaluation, .scale = EVALUATION_SCALE, .evaluate = estimate_lead};
    static const ks_hash_extension hashing = {.size = sizeof hashing, .hash = hash};
    static const ks_spellings_extension spellings = {.size = sizeof spellings,
                                                     .other_move_texts = other_move_texts};
    static const ks_refusal_extension refusal = {.size = sizeof refusal,
                                                 .why_illegal = why_illegal};
    (void)game;
    if (strcmp(name, KS_EXTENSION_REFUSAL) == 0) {
        return &refusal;
    }
    if (strcmp(name, KS_EXTENSION_EXPLAIN) == 0) {
        return &explaining;
    }
    if (strcmp(name, KS_EXTENSION_COURSE) == 0) {
        return &course;
    }
    if (strcmp(name, KS_EXTENSION_SPELLINGS) == 0) {
        return &spellings;
    }
    if (strcmp(name, KS_EXTENSION_EVALUATE) == 0) {
        return &evaluation;
    }
    return strcmp(name, KS_EXTENSION_HASH) == 0 ? &hashing : NULL;
}

static const ks_game connect_four = {
    .size = sizeof connect_four,
    .rules_version = 1,
    .id = "connect-four",
    .name = translatable("Connect Four"),
    .summary = summary_text,
    .rules = rules_text,
    .seat_names = {translatable("Red"), translatable("Yellow")},
    .seat_pieces = {&seat_discs[RED], &seat_discs[YELLOW]},
    .color_count = PALETTE_SIZE,
    .colors = palette,
    .set_up = set_up,
    .check_start = check_start,
    .parse = parse,
    .clone = clone_position,
    .destroy = destroy,
    .to_move = to_move,
    .legal_moves = legal_moves,
    .play = play,
    .outcome = outcome,
    .progress = progress,
    .position_text = write_position,
    .move_text = move_text,
    .move_name = move_name,
    .win_reason = win_reason,
    .view = draw_board,
    .extension = extension,
};

const ks_library* kansosen_plugin(const ks_host* host) {
    static const ks_game* const games[] = {&connect_four};
    static const ks_library library = {
        .size = sizeof library,
        .abi_version = KS_ABI_VERSION,
        .name = translatable("Connect Four"),
        .version = KANSOSEN_VERSION,
        .author = translatable("The Kansosen authors"),
        .games = games,
        .game_count = 1,
        .translate = translate,
    };
    (void)host;
    return &library;
}
