#include "reasons.h"

#include <stdio.h>

/* Further on, a line says more about the analyst's taste than about the move. */
#define HORIZON 10

#define ODD_ROWS (BOTTOM_ROW * 0x15)

/* A line with the boards along it. In even plies the first mover is to move. */
typedef struct {
    ks_position boards[HOLES + 1];
    const ks_move* moves;
    int length;
} path;

static void walk(path* line, const ks_position* start, const ks_move* moves, uint32_t length) {
    line->boards[0] = *start;
    line->moves = moves;
    line->length = length < HOLES ? (int)length : HOLES;
    for (int ply = 0; ply < line->length; ++ply) {
        line->boards[ply + 1] = line->boards[ply];
        drop_disc(&line->boards[ply + 1], moves[ply]);
    }
}

static ks_seat seat_at(const path* line, int ply) {
    return line->boards[ply].played & 1;
}

static bitboard hole_of(const path* line, int ply) {
    return filled_holes(&line->boards[ply + 1]) ^ filled_holes(&line->boards[ply]);
}

static bitboard playable_threats(const ks_position* position, ks_seat seat) {
    return is_over(position) ? 0 : threats_of(position, seat) & landing_holes(position);
}

/* Those that cannot be blocked yet. One right above the other side's never comes to anything, and
 * neither does one on a board where the game is over. */
static bitboard lasting_threats(const ks_position* position, ks_seat seat) {
    if (is_over(position)) {
        return 0;
    }
    return threats_of(position, seat) & ~landing_holes(position) &
           ~(threats_of(position, 1 - seat) << 1);
}

/* The line through that ply, naming the lowest of the holes and the line's first column. */
static bool report(finding* found, const char* code, const path* line, int ply, bitboard holes) {
    const int index = count_bits((holes & (0 - holes)) - 1);
    *found = (finding){.code = code,
                       .words = {{(char)('a' + index / STRIDE), (char)('1' + index % STRIDE)},
                                 {(char)('a' + line->moves[0])}},
                       .length = ply + 1};
    memcpy(found->line, line->moves, (size_t)found->length * sizeof(ks_move));
    return true;
}

/* The played move, and the opponent's answer in that hole. */
static bool report_answer(finding* found, const char* code, const path* played, bitboard hole) {
    report(found, code, played, 0, hole);
    found->line[found->length++] = found->words[0][0] - 'a';
    return true;
}

static bool under_threat(const path* played, const path* best, finding* found) {
    const ks_seat opponent = 1 - seat_at(played, 0);
    const bitboard above = hole_of(played, 0) << 1;
    return (playable_threats(&played->boards[1], opponent) & above) != 0 &&
           playable_threats(&best->boards[1], opponent) == 0 &&
           report_answer(found, "under-threat", played, above);
}

/* The move brings one of the mover's own threats into reach, and one disc puts an end to it. */
static bool threat_spoiled(const path* played, const path* best, finding* found) {
    const ks_seat mover = seat_at(played, 0);
    const ks_position* next = &played->boards[1];
    const bitboard above = hole_of(played, 0) << 1;
    return (threats_of(&played->boards[0], mover) & above) != 0 &&
           playable_threats(next, mover) == above &&
           (threats_of(next, mover) & (above << 1)) == 0 &&
           playable_threats(next, 1 - mover) == 0 &&
           (lasting_threats(&best->boards[1], mover) & above) != 0 &&
           report_answer(found, "threat-spoiled", played, above);
}

/* The seat's lasting threats in a line that the other side never blocks there. */
static bitboard threats_kept(const path* line, ks_seat seat) {
    const int last = line->length < HORIZON ? line->length : HORIZON;
    bitboard threats = 0;
    for (int ply = 0; ply <= last; ++ply) {
        threats |= lasting_threats(&line->boards[ply], seat);
    }
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): a length is never negative. */
    return threats & ~line->boards[last].discs[1 - seat];
}

/* As the board fills, Red gets the holes in odd rows, and Yellow gets the others. */
static bitboard rows_of(ks_seat seat) {
    return ODD_ROWS << seat;
}

/* The seat's threats less the other side's. Those in a side's own rows count double. */
static int threat_lead(const path* line, ks_seat seat) {
    const bitboard own = threats_kept(line, seat);
    const bitboard theirs = threats_kept(line, 1 - seat);
    return count_bits(own) + count_bits(own & rows_of(seat)) - count_bits(theirs) -
           count_bits(theirs & rows_of(1 - seat));
}

/* What the side to move could threaten with its next disc. */
static bitboard threats_on_offer(const ks_position* position) {
    bitboard threats = 0;
    for (int column = 0; column < COLUMNS && !is_over(position); ++column) {
        if ((landing_holes(position) & column_at(column)) != 0) {
            ks_position next = *position;
            drop_disc(&next, column);
            threats |= lasting_threats(&next, position->played & 1);
        }
    }
    return threats;
}

/* A new threat in those rows, where the other line gives the seat fewer. */
static bool new_threat(const path* with, const path* without, ks_seat seat, bitboard rows,
                       const char* code, finding* found) {
    const bitboard kept = threats_kept(with, seat) & rows;
    const bitboard anyway = threats_kept(without, seat) & rows;
    if (count_bits(kept) <= count_bits(anyway) ||
        threat_lead(with, seat) <= threat_lead(without, seat)) {
        return false;
    }
    for (int ply = seat == seat_at(with, 0) ? 0 : 1;
         ply < with->length && ply <= without->length && ply < HORIZON; ply += 2) {
        const ks_position* rival = &without->boards[ply];
        const bitboard elsewhere = anyway | (ply > 0 ? threats_on_offer(rival) : 0) |
                                   threats_of(ply < without->length ? rival + 1 : rival, seat);
        const bitboard made = lasting_threats(&with->boards[ply + 1], seat) &
                              ~threats_of(&with->boards[ply], seat) & kept & ~elsewhere;
        if (made != 0) {
            return report(found, code, with, ply, made);
        }
    }
    return false;
}

static bool parity_threat(const path* played, const path* best, finding* found) {
    const bool is_red = seat_at(played, 0) == RED;
    const bitboard own_rows = rows_of(seat_at(played, 0));
    return new_threat(played, best, is_red ? YELLOW : RED, ~own_rows,
                      is_red ? "even-threat-allowed" : "odd-threat-allowed", found) ||
           new_threat(best, played, is_red ? RED : YELLOW, own_rows,
                      is_red ? "odd-threat-missed" : "even-threat-missed", found);
}

static bool any_threat(const path* played, const path* best, finding* found) {
    const ks_seat mover = seat_at(played, 0);
    return parity_threat(played, best, found) ||
           new_threat(played, best, 1 - mover, ALL_HOLES, "threat-allowed", found) ||
           new_threat(best, played, mover, ALL_HOLES, "threat-missed", found);
}

/* Whether every disc that the side to move can drop lands right under a threat. */
static bool is_out_of_moves(const ks_position* position) {
    const bitboard threats = threats_of(position, 1 - (position->played & 1));
    return (landing_holes(position) & ~(threats >> 1)) == 0;
}

/* The seat wins the line because the other side has to play under a threat that is in sight. In
 * the other line it does not win at all. */
static bool zugzwang(const path* with, const path* without, ks_seat seat, const char* code,
                     finding* found) {
    const int last = with->length - 1;
    const ks_position* rival_end = &without->boards[without->length];
    if (last < 2 || with->boards[last + 1].winner != seat || !is_over(rival_end) ||
        rival_end->winner == seat || !is_out_of_moves(&with->boards[last - 1])) {
        return false;
    }
    const bitboard hole = hole_of(with, last);
    return (threats_of(&with->boards[last < HORIZON ? last : HORIZON], seat) & hole) != 0 &&
           report(found, code, with, last, hole);
}

/* The rows of four through a hole that either side can still complete. */
static int fours_through(const ks_position* position, bitboard hole) {
    int fours = 0;
    for (int direction = 0; direction < DIRECTIONS; ++direction) {
        const int step = line_steps[direction];
        const bitboard starts = hole | hole >> step | hole >> (2 * step) | hole >> (3 * step);
        fours += count_bits(starts & (fours_along(ALL_HOLES & ~position->discs[RED], step) |
                                      fours_along(ALL_HOLES & ~position->discs[YELLOW], step)));
    }
    return fours;
}

static bool weak_hole(const path* played, const path* best, finding* found) {
    const ks_position* start = &played->boards[0];
    const int fewer =
        fours_through(start, hole_of(best, 0)) - fours_through(start, hole_of(played, 0));
    /* A small gap is worth a word only for the centre, which every player is taught to want. */
    if (fewer < (best->moves[0] == COLUMNS / 2 ? 2 : 3)) {
        return false;
    }
    report(found, "weak-hole", played, 0, hole_of(played, 0));
    snprintf(found->words[0], sizeof found->words[0], "%d", fewer % 100);
    found->words[1][0] = (char)('a' + best->moves[0]);
    return true;
}

int find_reasons(const ks_position* position, const ks_comparison* lines,
                 finding found[MOST_FINDINGS]) {
    path played;
    path best;
    walk(&played, position, lines->played, lines->played_length);
    walk(&best, position, lines->best, lines->best_length);
    if (is_over(&played.boards[1])) {
        return 0;
    }
    if (under_threat(&played, &best, found)) {
        return 1;
    }
    int count = 0;
    count += threat_spoiled(&played, &best, &found[count]);
    count += any_threat(&played, &best, &found[count]);
    count += zugzwang(&played, &best, 1 - seat_at(&played, 0), "zugzwang-allowed", &found[count]) ||
             zugzwang(&best, &played, seat_at(&played, 0), "zugzwang-missed", &found[count]);
    count += weak_hole(&played, &best, &found[count]);
    return count;
}
