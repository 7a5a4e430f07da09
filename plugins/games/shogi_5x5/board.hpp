// Minishogi's rules, apart from repetition.
#pragma once

#include "pieces.hpp"

namespace kansosen::shogi {

// A move in its parts. A drop comes from past the board: square_count and the piece's kind.
struct Action {
    int from = 0;
    int to = 0;
    bool promotes = false;

    static Action of(Move move) {
        return {move / 2 / square_count, move / 2 % square_count, move % 2 != 0};
    }

    [[nodiscard]] Move move() const { return (from * square_count + to) * 2 + (promotes ? 1 : 0); }
    [[nodiscard]] bool is_drop() const { return from >= square_count; }
};

struct Board {
    std::array<Kind, square_count> kinds{}; // Meaningless on an empty square.
    std::array<std::array<std::uint8_t, hand_kinds>, 2> hands{};
    std::array<Squares, 2> sides{};
    std::array<int, 2> kings{};
    Seat turn = sente;

    [[nodiscard]] Squares occupied() const { return sides[sente] | sides[gote]; }

    [[nodiscard]] Seat owner(int square) const {
        return has(sides[sente], square) ? sente : has(sides[gote], square) ? gote : nobody;
    }

    [[nodiscard]] Kind kind_moved(Action action) const {
        return action.is_drop() ? static_cast<Kind>(action.from - square_count)
                                : kinds[action.from];
    }

    // Those of `pieces`, which are the seat's, that attack a square past the `blockers`.
    [[nodiscard]] Squares attackers(Seat seat, Squares pieces, int to, Squares blockers) const {
        Squares found = 0;
        while (pieces != 0) {
            const int from = take_first(pieces);
            if (has(reaches[seat][kinds[from]][from], to) && (between[from][to] & blockers) == 0) {
                found |= only(from);
            }
        }
        return found;
    }

    [[nodiscard]] bool is_in_check(Seat seat) const {
        return attackers(other(seat), sides[other(seat)], kings[seat], occupied()) != 0;
    }

    [[nodiscard]] bool leaves_check(Action action) const {
        const Squares left = action.is_drop() ? 0 : only(action.from);
        return attackers(other(turn), sides[other(turn)] & ~only(action.to),
                         action.from == kings[turn] ? action.to : kings[turn],
                         (occupied() & ~left) | only(action.to)) != 0;
    }

    [[nodiscard]] bool can_promote(Action action) const {
        return !action.is_drop() && kinds[action.from] < gold &&
               (last_rank(turn) & (only(action.from) | only(action.to))) != 0;
    }

    // A pawn must promote, since it could never move again.
    [[nodiscard]] bool has_choice(Action action) const {
        return can_promote(action) && kinds[action.from] != pawn;
    }

    [[nodiscard]] Squares pawn_files(Seat seat) const {
        Squares files = 0;
        for (Squares pieces = sides[seat]; pieces != 0;) {
            const int square = take_first(pieces);
            files |= kinds[square] == pawn ? file_of(square) : 0;
        }
        return files;
    }

    [[nodiscard]] bool is_mate_by_pawn_drop(Action drop) const {
        if (kind_moved(drop) != pawn || !has(reaches[turn][pawn][drop.to], kings[other(turn)])) {
            return false;
        }
        Board after = *this;
        after.play(drop);
        return !after.has_move();
    }

    // Offers each legal move until `is_wanted` takes one. A search gains from captures first.
    template <class Test> [[nodiscard]] bool find_move(Test is_wanted) const {
        const bool is_checked = is_in_check(turn);
        return find_step(sides[other(turn)], is_checked, is_wanted) ||
               find_step(~occupied(), is_checked, is_wanted) || find_drop(is_checked, is_wanted);
    }

    [[nodiscard]] bool has_move() const {
        return find_move([](Action) { return true; });
    }

    void put(int square, Seat seat, Kind kind) {
        kinds[square] = kind;
        sides[seat] |= only(square);
        kings[seat] = kind == king ? square : kings[seat];
    }

    void play(Action action) {
        const Kind kind = kind_moved(action);
        if (action.is_drop()) {
            --hands[turn][kind];
        } else {
            lift(action.from, turn);
        }
        if (has(sides[other(turn)], action.to)) {
            ++hands[turn][unpromoted(lift(action.to, other(turn)))];
        }
        put(action.to, turn, action.promotes ? promoted(kind) : kind);
        turn = other(turn);
    }

    // At most twelve pieces of four bits each, and ten counts of two bits.
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t pieces = 0;
        for (Squares squares = occupied(); squares != 0;) {
            pieces = pieces * 16 + kinds[take_first(squares)];
        }
        auto held = static_cast<std::uint64_t>(turn);
        for (int kind = 0; kind < hand_kinds; ++kind) {
            held = (held * 4 + hands[sente][kind]) * 4 + hands[gote][kind];
        }
        return mix(mix(mix(std::uint64_t{sides[sente]} << 32U | sides[gote]) ^ pieces) ^ held);
    }

private:
    Kind lift(int square, Seat seat) {
        sides[seat] &= ~only(square);
        return kinds[square];
    }

    template <class Test>
    [[nodiscard]] bool find_step(Squares targets, bool is_checked, Test is_wanted) const {
        // Unless it is in check, only the king or a piece in line with it can endanger it.
        const int home = kings[turn];
        const Squares risky = only(home) | reaches[turn][rook][home] | reaches[turn][bishop][home];
        for (Squares pieces = sides[turn]; pieces != 0;) {
            const int from = take_first(pieces);
            for (Squares ends = reaches[turn][kinds[from]][from] & targets; ends != 0;) {
                const Action step{from, take_first(ends)};
                if ((between[from][step.to] & occupied()) != 0 ||
                    ((is_checked || has(risky, from)) && leaves_check(step))) {
                    continue;
                }
                if (is_wanted(Action{from, step.to, can_promote(step)}) ||
                    (has_choice(step) && is_wanted(step))) {
                    return true;
                }
            }
        }
        return false;
    }

    template <class Test> [[nodiscard]] bool find_drop(bool is_checked, Test is_wanted) const {
        for (const Kind kind : {rook, bishop, gold, silver, pawn}) {
            if (hands[turn][kind] == 0) {
                continue;
            }
            const Squares barred = kind == pawn ? last_rank(turn) | pawn_files(turn) : 0;
            for (Squares ends = all_squares & ~occupied() & ~barred; ends != 0;) {
                const Action drop{square_count + kind, take_first(ends)};
                if (!(is_checked && leaves_check(drop)) && !is_mate_by_pawn_drop(drop) &&
                    is_wanted(drop)) {
                    return true;
                }
            }
        }
        return false;
    }
};

} // namespace kansosen::shogi
