// A line of play in whole turns. A turn is all the moves that one side makes in a row.
#pragma once

#include "board.hpp"

namespace kansosen::kalah {

struct Turn {
    Board after{};
    std::vector<Move> line{}; // From the start of the whole line to the end of this turn.
    int sowings = 0;
    int captured = 0; // With the capturing seed. Only a turn's last move can capture.
    int swept = 0;    // What the other side stores because this turn empties its own side.
    bool is_whole = false;

    // The turn that follows, before its first move.
    [[nodiscard]] Turn next() const { return {.after = after, .line = line}; }

    [[nodiscard]] Turn with(Move move) const {
        const Seat seat = after.turn;
        const int pit = move % holes_per_side;
        const Sowing& sowing = kalah::sowings[pit][after.seeds(seat, pit)];
        Board sown = after;
        sown.sides[seat] += sowing.own - seeds_in(pit, after.seeds(seat, pit));
        sown.sides[other(seat)] += sowing.theirs;

        Turn longer = *this;
        if (sowing.last < store && sown.seeds(seat, sowing.last) == 1) {
            const int opposite = sown.seeds(other(seat), pit_count - 1 - sowing.last);
            longer.captured = opposite > 0 ? opposite + 1 : 0;
        }
        longer.after.sow(pit);
        longer.line.push_back(move);
        ++longer.sowings;
        longer.swept = longer.after.seeds(other(seat), store) - after.seeds(other(seat), store);
        longer.is_whole = longer.after.is_over() || longer.after.turn != seat;
        return longer;
    }
};

// Of all the ways to finish a turn, the first that has the most of something.
inline Turn finished_with_most(const Turn& begun, int Turn::*measure) {
    if (begun.is_whole || begun.after.is_over()) {
        return begun;
    }
    Turn most;
    for (int pit = pit_count - 1; pit >= 0; --pit) {
        if (begun.after.seeds(begun.after.turn, pit) > 0) {
            Turn turn = finished_with_most(begun.with(hole_number(begun.after.turn, pit)), measure);
            if (!most.is_whole || turn.*measure > most.*measure) {
                most = std::move(turn);
            }
        }
    }
    return most;
}

// The first mover has the even ones. Only the last may be unfinished.
inline std::vector<Turn> turns_of(const Board& start, const std::vector<Move>& line) {
    std::vector<Turn> turns{{.after = start}};
    for (const Move move : line) {
        if (turns.back().is_whole) {
            turns.push_back(turns.back().next());
        }
        turns.back() = turns.back().with(move);
    }
    return turns;
}

} // namespace kansosen::kalah
