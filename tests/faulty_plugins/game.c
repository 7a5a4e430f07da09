/* Players take one or two of nine counters, and whoever takes the last wins. The faults in play
 * wait until fewer than five are left. newer-game is the next edition of sound-game. */
#include "faults.h"

enum { TROUBLE = 5 };

/* The editions number their moves differently, which shows if two processes mix them. */
#ifdef NEWER_GAME
enum { FIRST_MOVE = 11 };
#else
enum { FIRST_MOVE = 1 };
#endif

struct ks_position {
    int left;
    ks_seat seat;
};

static ks_status set_up(const ks_game* game, const ks_settings* settings, uint64_t seed,
                        const ks_sink* text, const ks_sink* error) {
    (void)game, (void)settings, (void)seed, (void)error;
    ks_write(text, "9 0");
    return KS_OK;
}

static ks_position* copy_of(const ks_position* position) {
    ks_position* copy = malloc(sizeof *copy);
    if (copy != NULL) {
        *copy = *position;
    }
    return copy;
}

static ks_status parse(const ks_game* game, const char* text, ks_position** position,
                       const ks_sink* error) {
    (void)game;
    if (strlen(text) != 3 || text[0] < '0' || text[0] > '9' || text[1] != ' ' ||
        (text[2] != '0' && text[2] != '1')) {
        return ks_fail(error, KS_INVALID, "A position is a digit, a space and a seat");
    }
    const ks_position parsed = {text[0] - '0', text[2] - '0'};
    *position = copy_of(&parsed);
    return KS_OK;
}

static void destroy(ks_position* position) {
    free(position);
}

static ks_seat to_move(const ks_position* position) {
    return position->left > 0 ? position->seat : KS_NOBODY;
}

static int32_t legal_moves(const ks_position* position, ks_move* moves, int32_t capacity) {
    const int count = position->left < 2 ? position->left : 2;
    for (int index = 0; index < count && index < capacity; ++index) {
        moves[index] = FIRST_MOVE + index;
    }
    return is("absurd-moves-game") && position->left < TROUBLE ? INT32_MAX : count;
}

static ks_status play(const ks_position* from, ks_move move, ks_position* to) {
    const ks_position next = {from->left - (move - FIRST_MOVE + 1), 1 - from->seat};
    if (next.left < TROUBLE && is("crashing-game")) {
        crash();
    } else if (next.left < TROUBLE && is("hanging-game")) {
        hang();
    }
    *to = next;
    return KS_OK;
}

static ks_status outcome(const ks_position* position, ks_outcome* result) {
    result->winner = 1 - position->seat;
    result->outright = 1;
    return KS_OK;
}

static ks_status position_text(const ks_position* position, const ks_sink* text) {
    const char letters[] = {(char)('0' + position->left), ' ', (char)('0' + position->seat), 0};
    ks_write(text, letters);
    return KS_OK;
}

static ks_status move_text(const ks_position* position, ks_move move, const ks_sink* text) {
    (void)position;
    ks_write(text, move == FIRST_MOVE ? "one" : "two");
    return KS_OK;
}

static ks_status view(const ks_position* position, ks_seat viewer, const ks_canvas* canvas) {
    (void)viewer;
    const ks_piece heap = {.size = sizeof heap,
                           .owner = KS_NOBODY,
                           .shape = KS_PIECE_HEAP,
                           .count = (uint32_t)position->left};
    const char* const names[] = {"counters", "take one", "take two"};
    canvas->set_size(canvas->context, is("absurd-board-game") ? 1e30F : 3, 1);
    for (int index = 0; index < 3; ++index) {
        const ks_cell cell = {.size = sizeof cell,
                              .bounds = {(float)index, 0, 1, 1},
                              .target = index == 0 ? KS_NO_TARGET : FIRST_MOVE + index - 1,
                              .name = names[index],
                              .piece = index == 0 ? &heap : NULL};
        canvas->add_cell(canvas->context, &cell);
    }
    return KS_OK;
}

static ks_game game = {.size = sizeof game,
                       .rules_version = 1,
                       .id = FAULT,
                       .name = FAULT,
                       .summary = "Take the last counter.",
                       .seat_names = {"First", "Second"},
                       .set_up = set_up,
                       .parse = parse,
                       .clone = copy_of,
                       .destroy = destroy,
                       .to_move = to_move,
                       .legal_moves = legal_moves,
                       .play = play,
                       .outcome = outcome,
                       .position_text = position_text,
                       .move_text = move_text,
                       .view = view};
static const ks_game* const games[] = {&game};

static ks_library library = {.size = sizeof library,
                             .abi_version = KS_ABI_VERSION,
                             .name = FAULT,
                             .version = "1.0",
                             .author = "The tests",
                             .games = games,
                             .game_count = 1};

const ks_library* kansosen_plugin(const ks_host* host) {
    (void)host;
    if (is("newer-game")) {
        game.id = game.name = library.name = "sound-game";
        library.version = "2.0";
    }
    return &library;
}
