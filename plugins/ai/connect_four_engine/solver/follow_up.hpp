// What the waiter can prove without search, by always answering on top of the mover's disc. These
// are the rules that Victor Allis named claimeven, baseinverse and aftereven.
#pragma once

#include "score.hpp"

#include <algorithm>

namespace kansosen::connect_four {

namespace follow_up {

constexpr Holes at_or_below(Holes holes) {
    holes |= (holes >> 1) & all_holes;
    holes |= (holes >> 2) & (bottom_row * 0x0F);
    return holes | ((holes >> 4) & (bottom_row * 0x03));
}

// Whether the mover never makes a four in `open`, when the waiter gets each hole of `claimed` by
// playing on top. The other landing holes are even in number, and the waiter pairs them off: when
// the mover takes one, the waiter takes its partner.
inline bool stops_every_line(const Board& board, Holes claimed, Holes open) {
    const Holes to_pair = board.landings() & ~(claimed >> 1);
    const bool has_own_line = has_four(board.waiter | claimed);
    Holes paired = 0;
    Holes last_pair = 0;
    for (const int step : {stride, stride - 1, stride + 1, 1}) {
        for (Holes starts = fours_along(open, step); starts != 0; starts &= starts - 1) {
            const Holes line = whole_lines(lowest(starts), step);
            if (has_own_line && has_four(board.waiter | (claimed & at_or_below(line)))) {
                continue; // The waiter's four comes first.
            }
            if (last_pair != 0 && (line & last_pair) == last_pair) {
                continue;
            }
            Holes pair = line & to_pair & ~paired;
            if (!has_several(pair)) {
                return false;
            }
            // The last two are the likeliest to lie in the next line too.
            while (has_several(pair & (pair - 1))) {
                pair &= pair - 1;
            }
            paired |= pair;
            last_pair = pair;
        }
    }
    return true;
}

// A four is made before the holes above it are filled, so the lower it lies, the more it scores.
inline bool yellow_reaches(const Board& board, Score target) {
    const Holes claimed = board.empty() & ~board.landings() & even_rows;
    const Holes low_enough = bottom_row * (0xFFU >> (2 * std::max(target, 0)));
    return (target <= 0 || has_four(board.waiter | (claimed & low_enough))) &&
           stops_every_line(board, claimed, all_holes ^ board.waiter ^ claimed);
}

// Red can follow up only with a threat in an odd row, whose column then never fills.
inline bool red_reaches(const Board& board, Holes threats, Score target) {
    const Holes raised = board.empty() & ~board.landings();
    const Holes not_reds = all_holes ^ board.waiter;
    const Holes low_enough = target <= 1 ? odd_rows : bottom_row * (target == 2 ? 0x04 : 0);
    for (Holes rest = threats & raised & low_enough; rest != 0; rest &= rest - 1) {
        const Holes threat = lowest(rest);
        const Holes column = column_holes(column_of(threat));
        const Holes beyond = column & (0 - threat);
        const Holes claimed = raised & (even_rows ^ column);
        if (stops_every_line(board, claimed, not_reds & ~claimed & ~beyond)) {
            return true;
        }
    }
    return target <= 0 && !has_four(not_reds);
}

} // namespace follow_up

inline constexpr Score best_follow_up = 3;

// Whether the waiter, who has these `threats`, is sure of `target`, which is `best_follow_up` or
// less.
inline bool follow_up_reaches(const Board& board, Holes threats, Score target) {
    return board.is_reds_turn() ? follow_up::yellow_reaches(board, target)
                                : follow_up::red_reaches(board, threats, target);
}

} // namespace kansosen::connect_four
