/* Looks one move ahead in any game, and so sees the moves that end it. */
#include "plugins.h"

#include <stdlib.h>

struct ks_searcher {
    ks_move moves[KS_MAX_MOVES];
    ks_move_value values[KS_MAX_MOVES];
    const ks_move_value* order[KS_MAX_MOVES];
};

static ks_status create(const ks_strategy* strategy, const ks_settings* settings,
                        ks_searcher** searcher, const ks_sink* error) {
    (void)strategy, (void)settings;
    *searcher = malloc(sizeof **searcher);
    return *searcher != NULL ? KS_OK : ks_fail(error, KS_FAILED, "Out of memory");
}

static void destroy(ks_searcher* searcher) {
    free(searcher);
}

static ks_status judge(const ks_game* game, const ks_position* position, ks_move_value* value) {
    ks_position* next = game->clone(position);
    if (next == NULL) {
        return KS_FAILED;
    }
    ks_status status = game->play(position, value->move, next);
    if (status == KS_OK && game->to_move(next) == KS_NOBODY) {
        ks_outcome outcome = {.size = sizeof outcome};
        status = game->outcome(next, &outcome);
        value->proof = KS_PROOF_OUTCOME;
        value->verdict = KS_DRAW;
        if (outcome.winner != KS_NOBODY) {
            const int has_won = outcome.winner == game->to_move(position);
            value->verdict = has_won ? KS_WIN : KS_LOSS;
            value->value = value->expected = has_won;
        }
    }
    game->destroy(next);
    return status;
}

static int best_first(const void* left, const void* right) {
    const ks_move_value* first = left;
    const ks_move_value* second = right;
    return (first->value < second->value) - (first->value > second->value);
}

static ks_status search(ks_searcher* searcher, const ks_game* game, const ks_position* position,
                        const ks_request* request, const ks_search_host* host,
                        const ks_sink* error) {
    const ks_move* moves = request->moves;
    int32_t count = (int32_t)request->move_count;
    if (count == 0) {
        moves = searcher->moves;
        count = game->legal_moves(position, searcher->moves, KS_MAX_MOVES);
    }
    for (int32_t i = 0; i < count; ++i) {
        if (host->should_stop(host->context)) {
            return KS_OK;
        }
        searcher->values[i] = (ks_move_value){.size = sizeof(ks_move_value),
                                              .move = moves[i],
                                              .unit = KS_UNIT_PROBABILITY,
                                              .depth = 1,
                                              .value = 0.5,
                                              .expected = 0.5,
                                              .line = &moves[i],
                                              .line_length = 1};
        searcher->order[i] = &searcher->values[i];
        if (judge(game, position, &searcher->values[i]) != KS_OK) {
            return ks_fail(error, KS_FAILED, "The game failed");
        }
    }
    qsort(searcher->values, (size_t)count, sizeof(ks_move_value), best_first);
    const ks_report report = {sizeof report, (uint32_t)count, searcher->order, (uint64_t)count};
    host->report(host->context, &report);
    return KS_OK;
}

static const ks_level level = {.size = sizeof level, .name = "One move"};
static const ks_level* const levels[] = {&level};

const ks_strategy frozen_ai = {.size = sizeof frozen_ai,
                               .flags = KS_STRATEGY_VALUES_MOVES,
                               .id = "frozen-glance",
                               .name = "Glance",
                               .summary = "Looks one move ahead.",
                               .level_count = 1,
                               .levels = levels,
                               .create = create,
                               .destroy = destroy,
                               .search = search};
