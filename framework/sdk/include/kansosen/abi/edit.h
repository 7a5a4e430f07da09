/* An optional ability of a game: to let the player set up any position. The rules of game.h about
 * threads apply.
 *
 * The work in progress is a draft: a text in any form the game likes, which need not be a legal
 * position. The host only passes drafts back, and keeps earlier ones for undoing.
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
    KS_TOOL_BRUSH = 0,  /* Is picked up, and applies to each target that is tapped. */
    KS_TOOL_NUMBER = 1, /* The same, after asking for a number. */
    KS_TOOL_COMMAND = 2 /* Applies at once, to no target: "Clear". */
};

typedef struct ks_tool {
    uint32_t size;
    ks_tool_kind kind;
    const char* name;
    const ks_piece* piece; /* Optional: shown on its button. */
    int64_t minimum;       /* Of a number. */
    int64_t maximum;
} ks_tool;

typedef struct ks_edit_step {
    uint32_t size;
    uint32_t tool; /* Its index. */
    ks_target target;
    int64_t number; /* Within the tool's limits. */
} ks_edit_step;

typedef struct ks_edit_extension {
    uint32_t size;
    uint32_t tool_count;
    const ks_tool* const* tools;

    /* Writes the draft that shows this position. */
    ks_status (*begin)(const ks_position* position, const ks_sink* draft);

    /* Writes the draft after a step. The target is one of the draft's view. KS_INVALID refuses the
     * step, and the player is told why. */
    ks_status (*apply)(const char* draft, const ks_edit_step* step, const ks_sink* next,
                       const ks_sink* error);

    /* Describes the board, with a target on everything that can be changed. */
    ks_status (*view)(const char* draft, ks_seat viewer, const ks_canvas* canvas);

    /* Optional, both or neither: for a game in which the board does not tell whose turn it is. */
    ks_seat (*turn)(const char* draft);
    ks_status (*set_turn)(const char* draft, ks_seat seat, const ks_sink* next);

    /* Writes the position's text, or gives KS_INVALID and what the player must change. */
    ks_status (*finish)(const char* draft, const ks_sink* position, const ks_sink* error);
} ks_edit_extension;

KS_END_DECLS

#endif
