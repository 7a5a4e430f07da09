/* A game's rules: two seats, perfect information, and no chance after set-up.
 *
 * Threads: every function may run on any thread, and on several at once. A position may be read by
 * several threads, but one that is being written or destroyed has a single user. So keep no
 * mutable state outside positions.
 *
 * A `move` argument is always legal in the position beside it.
 */
#ifndef KANSOSEN_ABI_GAME_H
#define KANSOSEN_ABI_GAME_H

#include "base.h"
#include "option.h"
#include "view.h"

KS_BEGIN_DECLS

#define KS_MAX_MOVES 4096 /* Legal moves in one position. */
#define KS_MAX_TAPS 32    /* In one move. */
#define KS_MAX_PLIES 4096 /* Every game ends within this many moves. */

/* Defined by the game. Made by `parse` or `clone`, and owned by the caller until `destroy`. */
typedef struct ks_position ks_position;

/* Numbered as the game likes. Only a move's text is ever stored. */
typedef int32_t ks_move;

typedef struct ks_outcome {
    uint32_t size;    /* Set by the caller. */
    ks_seat winner;   /* KS_NOBODY for a draw. */
    int32_t outright; /* Not 0 if something other than the scores decided, even a draw. */
} ks_outcome;

enum {
    /* Choosing a side is part of the challenge: the player sees the start first, and opponents
     * default to their top level. */
    KS_GAME_PUZZLE = 1,
    /* On a narrow screen the host may turn a wide board a quarter turn clockwise, so that its
     * bottom edge is on the left. Texts and pieces stay upright. Leave it out if the rules or the
     * cells' names depend on which way is up. */
    KS_GAME_TURNABLE = 2
};

typedef struct ks_game ks_game;
struct ks_game {
    uint32_t size;
    /* From 1. Raise it when a stored position or move would mean something else. */
    uint32_t rules_version;
    uint32_t flags;

    const char* id; /* Lower-case letters, digits and hyphens, at most 64. Never change it. */
    const char* name;
    const char* summary; /* The goal, in one sentence. */
    const char* rules;   /* Optional: how to play, in plain paragraphs. */
    /* Optional: how to type a start position. With it, the app lets players enter their own. */
    const char* start_help;
    const char* seat_names[2];
    const ks_piece* seat_pieces[2]; /* Optional: what stands beside each player's name. */

    const ks_option* const* options;
    uint32_t option_count;
    uint32_t color_count;
    const ks_color* colors;

    /* Writes a start position's text, the same for the same settings and seed. `settings` has every
     * option. Seat 0 is to move there. */
    ks_status (*set_up)(const ks_game* game, const ks_settings* settings, uint64_t seed,
                        const ks_sink* text, const ks_sink* error);

    /* Optional. KS_OK if a fair game may start here, else KS_INVALID. `settings` has only the
     * options that the record states. Without it the host accepts only what `set_up` gives or, if
     * that depends on the seed, any position with seat 0 to move. */
    ks_status (*check_start)(const ks_game* game, const ks_settings* settings,
                             const ks_position* position, const ks_sink* error);

    /* Reads a position's text, which may come from anyone: KS_INVALID if it is malformed. */
    ks_status (*parse)(const ks_game* game, const char* text, ks_position** position,
                       const ks_sink* error);

    /* An independent copy, or NULL if memory ran out. */
    ks_position* (*clone)(const ks_position* position);

    /* Cannot fail. */
    void (*destroy)(ks_position* position);

    /* The seat to move, or KS_NOBODY once the game is over. Turns need not alternate. Any other
     * value reports a failure. */
    ks_seat (*to_move)(const ks_position* position);

    /* Writes up to `capacity` moves, always in the same order, and returns how many there are in
     * all: none once the game is over, at least one before. Negative reports a failure. */
    int32_t (*legal_moves)(const ks_position* position, ks_move* moves, int32_t capacity);

    /* Makes `to` the position after `move` in `from`. `to` is any position of this game, and may be
     * `from` itself. After a failure `to` is fit only to be destroyed. */
    ks_status (*play)(const ks_position* from, ks_move move, ks_position* to);

    /* Called only once the game is over. */
    ks_status (*outcome)(const ks_position* position, ks_outcome* outcome);

    /* Optional: without it the game shows no scores, and every win is outright. Writes each seat's
     * running score, which is its official one once the game is over. */
    ks_status (*scores)(const ks_position* position, int64_t scores[2]);

    /* Optional. How far the game has come, from 0 to 1. Anything else reports a failure. */
    double (*progress)(const ks_position* position);

    /* Writes one line without ';' that holds everything the rules need, options included, so that
     * `parse` gives the position back. It does not depend on the language. */
    ks_status (*position_text)(const ks_position* position, const ks_sink* text);

    /* Writes up to 32 characters without white space or ';', in every language alike. Legal moves
     * differ by more than case. The host reads a move by comparing it with these. */
    ks_status (*move_text)(const ks_position* position, ks_move move, const ks_sink* text);

    /* Optional. Writes the move as a person says it, such as "top right". Default: its text. */
    ks_status (*move_name)(const ks_position* position, ks_move move, const ks_sink* text);

    /* Optional. For a game won outright, writes what follows "You win with": "three in a row". */
    ks_status (*win_reason)(const ks_position* position, const ks_sink* text);

    /* Optional. 1 if the move is a pass, else 0. A pass has no taps. The host plays it unasked when
     * it is the only move, and otherwise offers a button. */
    int32_t (*is_pass)(const ks_position* position, ks_move move);

    /* Optional: without it a move is one tap on the target of the same number. Writes the targets
     * to tap, in order, and returns their count, or a negative number on failure. No legal move's
     * taps begin with another's. taps.h lets a game say what each tap means. */
    int32_t (*move_taps)(const ks_position* position, ks_move move, ks_target taps[KS_MAX_TAPS]);

    /* Describes the board as the player in `viewer` sees it. */
    ks_status (*view)(const ks_position* position, ks_seat viewer, const ks_canvas* canvas);

    /* Optional. The table of that name, or NULL. See extensions.h, edit.h, explain.h, formats.h,
     * refusal.h, repetition.h, taps.h and unit.h. */
    const void* (*extension)(const ks_game* game, const char* name);
};

KS_END_DECLS

#endif
