/* An optional ability of a game: to let the player set up any position. The rules of game.h about
 * threads apply.
 *
 * The work in progress is a draft: UTF-8 of at most KS_MAX_TEXT bytes, in any form the game likes,
 * which need not be a legal position. The host only passes drafts back, keeps earlier ones for
 * undoing, and takes an equal one to mean that nothing changed. It never stores them. Each answer
 * depends only on the arguments, which are lent for the call.
 */
#ifndef KANSOSEN_ABI_EDIT_H
#define KANSOSEN_ABI_EDIT_H

#include "game.h"

KS_BEGIN_DECLS

#define KS_EXTENSION_EDIT "edit/1"
#define KS_MAX_TOOLS 32

/* The host leaves out a tool of a kind that it does not know. */
typedef int32_t ks_tool_kind;
enum {
    KS_TOOL_BRUSH = 0,  /* Is picked up, and applies to each target tapped or dragged over. */
    KS_TOOL_ERASER = 1, /* A brush that takes things away. The host has an icon for it. */
    KS_TOOL_NUMBER = 2, /* Is picked up, and asks for a number for each target that is tapped. */
    KS_TOOL_COMMAND = 3 /* Applies at once, to no target: "Clear". */
};

typedef struct ks_tool {
    uint32_t size;
    ks_tool_kind kind;
    const char* name;      /* A word or two in English, which the host has translated. */
    const ks_piece* piece; /* Optional: shown on its button. */
    int64_t minimum;       /* Of a number. Both are included. */
    int64_t maximum;
} ks_tool;

enum {
    /* A brush or eraser is passing over the target. A tap may toggle what is there, but this step
     * must change nothing if it is repeated. */
    KS_STEP_DRAGGED = 1
};

typedef struct ks_edit_step {
    uint32_t size;
    uint32_t flags;   /* Ignore those that you do not know. */
    uint32_t tool;    /* Its index. */
    ks_target target; /* One of the draft's view, or KS_NO_TARGET for a command. */
    int64_t number;   /* For a number tool, within its limits. */
} ks_edit_step;

typedef struct ks_edit_extension {
    uint32_t size;
    uint32_t tool_count;
    const ks_tool* const* tools; /* The first that can be picked up is in hand at the start. */

    /* Writes the draft that shows this position, which may be over. `finish` gives it back. */
    ks_status (*begin)(const ks_position* position, const ks_sink* draft);

    /* Writes the draft after a step. KS_INVALID refuses the step, and the player is told why. */
    ks_status (*apply)(const char* draft, const ks_edit_step* step, const ks_sink* next,
                       const ks_sink* error);

    /* Describes the board, with a target on everything that can be changed. */
    ks_status (*view)(const char* draft, ks_seat viewer, const ks_canvas* canvas);

    /* Optional, both or neither: for a game in which the board does not tell whose turn it is.
     * `turn` gives 0 or 1, even if that seat has no move, and anything else for a failure. */
    ks_seat (*turn)(const char* draft);
    ks_status (*set_turn)(const char* draft, ks_seat seat, const ks_sink* next);

    /* Writes the position's text, or gives KS_INVALID and what the player must change. The host
     * calls it after every step, and itself deals with a position that is over. */
    ks_status (*finish)(const char* draft, const ks_sink* position, const ks_sink* error);
} ks_edit_extension;

KS_END_DECLS

#endif
