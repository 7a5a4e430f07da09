/* An optional ability of a game: to teach its rules and ideas, as positions to solve on the board.
 * A course is only data. Its sentences are English, and go through ks_library.translate.
 *
 * A list of moves is their texts with spaces between, passes included. The host refuses a whole
 * course if any position or move in it is wrong, or if it is past a limit below.
 */
#ifndef KANSOSEN_ABI_COURSE_H
#define KANSOSEN_ABI_COURSE_H

#include "game.h"

KS_BEGIN_DECLS
/* NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C. */
#define KS_EXTENSION_COURSE "course/1"
#define KS_MAX_LESSONS 64
#define KS_MAX_LESSON_STEPS 16
#define KS_MAX_WRONG_TRIES 16
#define KS_MAX_LESSON_REPLY 32  /* Moves in one reply. */
#define KS_MAX_LESSON_TEXT 1000 /* Bytes in one text for people, in any language. */

/* The lesson teaches the rules, so its answers are what the task asks for and need not be good. */
#define KS_LESSON_RULES 1U

/* What is said about some of the moves that a step refuses. */
typedef struct ks_wrong_try {
    uint32_t size;
    const char* moves; /* Any one of these. None is an answer, or in another try. */
    const char* reply; /* Optional. A line that shows what is wrong, legal after each of them. */
    const char* text;
} ks_wrong_try;

/* One move for the learner to find, who plays the side to move. */
typedef struct ks_lesson_step {
    uint32_t size;
    uint32_t try_count;
    /* NULL goes on from the step before, after its reply. That step must have just one answer. */
    const char* position;
    const char* task;
    const char* hint;    /* Optional. Also said after a wrong move that no try names. */
    const char* answers; /* Any one solves it, so list all that are as good. Never a pass. */
    const char* reply;   /* Optional. A line that follows, legal after each answer. */
    const char* praise;  /* Why it is right. Without it, the next step starts at once. */
    const ks_wrong_try* const* tries;
} ks_lesson_step;

typedef struct ks_lesson {
    uint32_t size;
    uint32_t flags;
    /* Up to 64 lower-case letters, digits and hyphens. Progress is saved under it. */
    const char* id;
    const char* title;
    const char* summary; /* The idea in one line. */
    /* Optional. The codes of the reasons that it teaches, the game's or the host's, with spaces
     * between. A mistake in a review leads to the first lesson that has its reason. */
    const char* reasons;
    const ks_lesson_step* const* steps;
    uint32_t step_count; /* At least 1. */
} ks_lesson;

typedef struct ks_course_extension {
    uint32_t size;
    uint32_t lesson_count;
    const ks_lesson* const* lessons; /* In the order in which to take them. */
} ks_course_extension;
/* NOLINTEND(modernize-use-using,readability-identifier-naming) */
KS_END_DECLS

#endif
