// One scale for everything that a search compares. From best to worst: outright wins, sooner first;
// wins by the scores, widest first; estimates, with a draw at 0; and the same mirrored for losses.
//
// Estimates never reach the range of wins, so a score in that range is itself a proof.
#pragma once

#include <kansosen/abi/game.h>

#include <cstdint>

namespace kansosen::ai {

using Score = std::int64_t;

// Margins and estimates are clamped to this, so a margin that reaches it is only a bound.
inline constexpr Score widest_margin = Score{1} << 60;
inline constexpr Score narrowest_win = widest_margin + 1;
inline constexpr Score instant_win = Score{1} << 62;
inline constexpr Score infinity = instant_win + 1;

constexpr Score magnitude(Score score) {
    return score < 0 ? -score : score;
}

constexpr Score win_by(Score margin) {
    return narrowest_win + margin;
}

// `ply` counts from the root of the search.
constexpr Score outright_win_at(int ply) {
    return instant_win - ply;
}

constexpr bool is_decided(Score score) {
    return magnitude(score) >= narrowest_win;
}

constexpr bool is_outright(Score score) {
    return magnitude(score) > win_by(widest_margin);
}

// Of a score that is decided, but not outright.
constexpr Score margin_of(Score score) {
    return score > 0 ? score - narrowest_win : score + narrowest_win;
}

// The same end, seen from `plies` moves earlier.
constexpr Score delayed(Score score, int plies) {
    if (!is_outright(score)) {
        return score;
    }
    return score > 0 ? score - plies : score + plies;
}

// A depth that no game reaches.
inline constexpr int to_the_end = KS_MAX_PLIES + 1;

// What a search found: a value if it lies inside the window that was asked for, otherwise a bound.
struct Finding {
    Score score = 0;
    bool is_proved = false; // It rests on finished games alone, so no deeper search can change it.
};

} // namespace kansosen::ai
