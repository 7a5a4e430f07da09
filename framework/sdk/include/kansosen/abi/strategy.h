/* A strategy, or AI: it chooses moves and may value them.
 *
 * Threads: an instance has one user at a time, though not always the same thread. Instances may run
 * side by side. The host may run them in a process of their own.
 */
#ifndef KANSOSEN_ABI_STRATEGY_H
#define KANSOSEN_ABI_STRATEGY_H

#include "base.h"
#include "game.h"
#include "option.h"

KS_BEGIN_DECLS

#define KS_MAX_LEVELS 100

/* A budget of work, so that it plays alike on a phone and a desktop. From a fresh instance, on one
 * thread and within the time cap, the same seed gives the same move. */
typedef struct ks_level {
    uint32_t size;
    uint32_t time_cap_ms; /* The longest it thinks about a move. 0 if it never takes long. */
    int32_t rating;       /* Measured Elo, or 0. */
    const char* name;
} ks_level;

typedef struct ks_game_version {
    const char* id;
    uint32_t rules_version;
} ks_game_version;

typedef int32_t ks_goal;
enum {
    KS_GOAL_BEST_MOVE = 0,
    KS_GOAL_VALUE_MOVES = 1 /* Only with KS_STRATEGY_VALUES_MOVES. */
};

/* `depth`, `time_ms` and `nodes` are 0 when not given. If any is given, they replace the level's
 * budget. With no level, no limit and no `exact`, analyse for a second or two. */
typedef struct ks_request {
    uint32_t size;
    ks_goal goal;
    uint32_t level;   /* From 1, or 0 for full strength. */
    uint32_t exact;   /* Not 0: search to the end of the game. Only with KS_STRATEGY_SOLVES. */
    uint32_t depth;   /* Plies. */
    uint32_t time_ms; /* Wall time. */
    uint64_t nodes;
    uint64_t seed;
    uint32_t threads;     /* The most to use, or 0 for the strategy's choice. */
    uint32_t move_count;  /* 0 to consider every legal move. */
    const ks_move* moves; /* The legal moves to consider. */
    /* How the position arose: a position's text, and the texts of the moves since, with passes. */
    const char* start;
    const char* const* history;
    uint32_t history_length;
} ks_request;

typedef int32_t ks_unit;
enum {
    KS_UNIT_NONE = 0,        /* A choice without a value. Only `move` counts. */
    KS_UNIT_POINTS = 1,      /* The final margin of the scores. */
    KS_UNIT_PROBABILITY = 2, /* From 0 to 1. */
    KS_UNIT_HEURISTIC = 3    /* Higher is better, and 0 is even. */
};

typedef int32_t ks_bound;
enum { KS_BOUND_EXACT = 0, KS_BOUND_LOWER = 1, KS_BOUND_UPPER = 2 };

/* A selective search proves nothing. */
typedef int32_t ks_proof;
enum {
    KS_PROOF_ESTIMATE = 0,
    KS_PROOF_OUTCOME = 1, /* `verdict` is certain. */
    KS_PROOF_MARGIN = 2   /* So is `value`, or that the game is decided outright. */
};

enum {
    KS_VALUE_OUTRIGHT = 1,    /* Best play decides the game outright, so `value` means nothing. */
    KS_VALUE_FINAL_SCORES = 2 /* `final_scores` is known. */
};

/* One move's worth to the side that plays it. */
typedef struct ks_move_value {
    uint32_t size;
    uint32_t flags;
    ks_move move;
    ks_unit unit;
    ks_bound bound;
    ks_proof proof;
    ks_verdict verdict; /* KS_UNDECIDED for an estimate. */
    uint32_t depth;
    double value;
    double expected;         /* The expected result: 0 loses, 0.5 draws, 1 wins. */
    int64_t final_scores[2]; /* By seat, where the best line ends. */
    const ks_move* line;     /* Best play, starting with `move`. May be empty. */
    uint32_t line_length;
    uint32_t reserved; /* Ignored: earlier tables have padding here. */
    /* For a proved outright win or loss: the plies until the end, this move included, if the winner
     * hurries and the loser resists. 0 if not known, which ranks as further off than any that is.
     */
    uint32_t distance;
} ks_move_value;

typedef struct ks_report {
    uint32_t size;
    uint32_t value_count;
    /* The move to play comes first. For KS_GOAL_VALUE_MOVES the others follow, best first. */
    const ks_move_value* const* values;
    uint64_t nodes; /* Since this search began. */
    /* For a selective search: the percentage of its guesses at a line's worth that are meant to
     * hold, from 1 to 99. 0 if it makes none, or does not say. */
    uint32_t certainty;
} ks_report;

/* Use it only during `search`. Neither function can fail. */
typedef struct ks_search_host {
    uint32_t size;
    void* context;
    /* Any thread. Ask at least every 10 ms, and return from `search` once it is not 0. */
    int32_t (*should_stop)(void* context);
    /* One thread at a time. Each report replaces the one before, and the last is the answer. */
    void (*report)(void* context, const ks_report* report);
} ks_search_host;

enum {
    KS_STRATEGY_VALUES_MOVES = 1, /* Supports KS_GOAL_VALUE_MOVES, and so hints and review. */
    KS_STRATEGY_SOLVES = 2,       /* Supports `exact`. */
    KS_STRATEGY_EXTERNAL = 4,     /* Runs another program: not for Android, and need not repeat. */
    /* What an instance keeps between calls may speed up an answer, but never changes it. A review
     * then keeps one instance. Otherwise it makes a fresh one for each question. */
    KS_STRATEGY_ALWAYS_REPEATS = 8,
    KS_STRATEGY_ANALYST_ONLY = 16 /* Never offered as an opponent, whatever its rank. */
};

/* Defined by the strategy. Made by `create`, and owned by the caller until `destroy`. */
typedef struct ks_searcher ks_searcher;

typedef struct ks_strategy ks_strategy;
struct ks_strategy {
    uint32_t size;
    uint32_t flags;

    const char* id; /* Lower-case letters, digits and hyphens, at most 64. Never change it. */
    const char* name;
    const char* summary;

    /* The best-ranked strategy for a game is its default opponent and, if it values moves, its
     * analyst. Random play is 0, a general search about 50, an engine for one game about 100. */
    int32_t rank;
    /* Optional. Replaces `rank` for a game, for instance one that offers no evaluation. Any thread.
     */
    int32_t (*rank_for)(const ks_strategy* strategy, const ks_game* game);

    const ks_game_version* games;
    uint32_t game_count; /* 0 if it plays any game. */

    uint32_t level_count;          /* 0 counts as one level. */
    const ks_level* const* levels; /* Weakest first. */
    uint32_t default_level;        /* From 1, or 0 for the top one. */

    uint32_t option_count; /* The keys level, depth, time-ms, nodes and threads are the host's. */
    const ks_option* const* options;

    /* `settings` has every option. Any thread. */
    ks_status (*create)(const ks_strategy* strategy, const ks_settings* settings,
                        ks_searcher** searcher, const ks_sink* error);

    /* Cannot fail. */
    void (*destroy)(ks_searcher* searcher);

    /* Blocks until it has reported its answer, or was asked to stop: that is KS_OK too, with or
     * without a report. The game is not over in `position`, but the only move may be a pass. The
     * instance may keep tables between calls, though the game may change. */
    ks_status (*search)(ks_searcher* searcher, const ks_game* game, const ks_position* position,
                        const ks_request* request, const ks_search_host* host,
                        const ks_sink* error);

    /* Optional. A further table by name, or NULL. None is defined for strategies. */
    const void* (*extension)(const ks_strategy* strategy, const char* name);

    /* A review values every move of every position in a game. It asks for this depth or for these
     * nodes, which should take about 50 ms a position. With neither it gives a time limit, and is
     * then not the same on every run. */
    uint32_t review_depth;
    uint64_t review_nodes;
    /* Where a verdict hangs on it, a review asks again about a few moves, for this depth or these
     * nodes. 0 stands for two more plies, or four times the nodes. */
    uint64_t second_look_nodes;
    uint32_t second_look_depth;
};

KS_END_DECLS

#endif
