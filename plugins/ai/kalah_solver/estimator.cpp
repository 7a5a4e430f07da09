#include "estimator.hpp"

#include "endgame.hpp"

namespace kansosen::kalah {
namespace {

// Depths count in parts of a ply.
constexpr int per_ply = 4;
constexpr int deepest = 255;

// Chosen for the least error against exact margins, as docs/kalah-solver.md describes.
constexpr int extra_turn_cost = 2;
constexpr int late_move_cost = 2;
constexpr int reduction_per_seed = 3;
constexpr int first_width = per_seed / 2;

constexpr int beyond_any_margin = (seed_count + 1) * per_seed;

int depth_after(const Step& step, int depth) {
    return depth - (step.moves_again ? extra_turn_cost : per_ply);
}

// For a move whose guess is that far outside the window.
int reduction_for(int distance) {
    return std::max(distance, 0) * reduction_per_seed / per_seed;
}

} // namespace

int Estimator::guess(const Step& step) {
    return step.margin_from(step.next.seeds() <= endgame_seeds
                                ? endgame_margin(step.next, m_work) * per_seed
                                : m_network.estimate(step.next),
                            per_seed);
}

int Estimator::margin_of(const Step& step, int plies, int expected) {
    const Choice choice{.step = step, .guess = guess(step)};
    const int depth = std::min((plies - 1) * per_ply, deepest);
    Window window{expected - first_width, expected + first_width};
    for (int width = 2 * first_width;; width *= 2) {
        const int margin = search_after(choice, depth, window);
        if (margin <= window.alpha) {
            window.alpha = margin - width;
        } else if (margin >= window.beta) {
            window.beta = margin + width;
        } else {
            return margin;
        }
    }
}

Step Estimator::favourite(const Pits& pits) {
    if (const Note* const known = m_table.find(Table<Note>::key_of(pits))) {
        return step_from(pits, known->pit);
    }
    Choices choices;
    for (Side playable = playable_pits(pits); playable != 0;) {
        const Step step = step_from(pits, take_pit(playable));
        choices.add({.step = step, .promise = guess(step)});
    }
    return choices[0].step;
}

int Estimator::search(const Pits& pits, int depth, Window window) {
    const std::uint64_t key = Table<Note>::key_of(pits);
    int favourite = store;
    if (const Note* const known = m_table.find(key)) {
        const bool settles = known->bound == KS_BOUND_EXACT ||
                             (known->bound == KS_BOUND_LOWER ? known->margin >= window.beta
                                                             : known->margin <= window.alpha);
        if (settles && known->worth >= depth) {
            return known->margin;
        }
        favourite = known->pit;
    }

    const Best best = search_moves(pits, depth, window, favourite);
    Note note{.margin = static_cast<std::int16_t>(best.margin),
              .worth = static_cast<std::uint8_t>(depth)};
    const bool has_failed_low = best.margin <= window.alpha;
    note.pit = (has_failed_low && favourite != store ? favourite : best.pit) & 7;
    if (has_failed_low) {
        note.bound = KS_BOUND_UPPER;
    } else if (best.margin >= window.beta) {
        note.bound = KS_BOUND_LOWER;
    }
    m_table.store(key, note);
    return best.margin;
}

Estimator::Best Estimator::search_moves(const Pits& pits, int depth, Window window, int favourite) {
    m_work.check();
    Choices choices;
    for (Side playable = playable_pits(pits); playable != 0;) {
        m_work.count_node();
        const Step step = step_from(pits, take_pit(playable));
        const int first_sight = guess(step);
        if (first_sight >= window.beta &&
            depth_after(step, depth) <= reduction_for(first_sight - window.beta)) {
            return {first_sight, step.pit};
        }
        choices.add({.step = step,
                     .guess = first_sight,
                     .promise = first_sight + (step.pit == favourite ? remembered_bonus : 0)});
    }

    Best best{-beyond_any_margin, store};
    for (std::size_t place = 0; place < choices.size() && best.margin < window.beta; ++place) {
        const Choice& choice = choices[place];
        const int left = choices.size() == 1 ? depth : depth_after(choice.step, depth);
        const bool is_scouted = place > 0 && window.alpha + 1 < window.beta;
        int margin =
            search_selectively(choice, left - (place > 0 ? late_move_cost : 0),
                               {window.alpha, is_scouted ? window.alpha + 1 : window.beta});
        if (is_scouted && margin > window.alpha && margin < window.beta) {
            margin = search_selectively(choice, left, window);
        }
        if (margin > best.margin) {
            best = {margin, choice.step.pit};
            window.alpha = std::max(window.alpha, margin);
        }
    }
    return best;
}

// A shallower search will do if it bears the guess out.
int Estimator::search_selectively(const Choice& choice, int depth, Window window) {
    const bool looks_good = choice.guess >= window.beta;
    const int reduction =
        reduction_for(looks_good ? choice.guess - window.beta : window.alpha - choice.guess);
    if (reduction > 0) {
        const int margin = search_after(choice, depth - reduction, window);
        if (looks_good ? margin >= window.beta : margin <= window.alpha) {
            return margin;
        }
    }
    return search_after(choice, depth, window);
}

// `depth` is what is left after the move. The window and the answer are its mover's.
int Estimator::search_after(const Choice& choice, int depth, Window window) {
    const Step& step = choice.step;
    if (depth <= 0 || step.next.seeds() <= endgame_seeds) {
        return choice.guess;
    }
    const int gain = step.gain * per_seed;
    return step.moves_again
               ? gain + search(step.next, depth, {window.alpha - gain, window.beta - gain})
               : gain - search(step.next, depth, {gain - window.beta, gain - window.alpha});
}

} // namespace kansosen::kalah
