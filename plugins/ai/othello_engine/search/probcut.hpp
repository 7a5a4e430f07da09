// Multi-ProbCut's model: how far a deep search's value tends to lie from a shallow one's.
#pragma once

#include "search/score.hpp"

#include <cmath>

namespace kansosen::othello {

// By certainty: how many standard deviations a shallow value must clear the bound by.
inline constexpr std::array<float, certain> deviations{0.8F, 1.25F, 1.6F, 2.0F, 2.6F};

// At equal nodes, self-play was level from 1.1 to 1.6 deviations and weaker at 0.75.
inline constexpr Certainty midgame_certainty = 1;

// The standard deviation, in discs. `othello-trainer spread` measures it beside this formula.
inline float spread(int empties, int shallow, int deep) {
    const auto played = static_cast<float>(std::clamp(60 - empties, 0, 44));
    const float gap = std::log(static_cast<float>(deep + 2) / static_cast<float>(shallow + 2));
    return (1.3F + 0.0021F * played * played) * std::sqrt(gap);
}

// The depth of the search that stands in for one of `depth`. 0 is the evaluation alone.
constexpr int probe_depth(int depth) {
    return depth < 4 ? 0 : 2 * (depth / 4) + depth % 2;
}

constexpr int endgame_probe_depth(int empties) {
    return empties < 14 ? 0 : 2 * ((empties - 10) / 4) + empties % 2;
}

class ProbCutMargins {
public:
    struct Margins {
        std::int16_t by_estimate;
        std::int16_t by_probe;
    };

    ProbCutMargins() {
        for (Certainty certainty = 0; certainty < certain; ++certainty) {
            for (int empties = 1; empties < square_count; ++empties) {
                for (int depth = 1; depth <= empties; ++depth) {
                    const auto margin = [&](int shallow) {
                        return static_cast<std::int16_t>(deviations[certainty] * per_disc *
                                                         spread(empties, shallow, depth));
                    };
                    m_margins[certainty][empties][depth] = {
                        margin(0),
                        margin(depth == empties ? endgame_probe_depth(depth) : probe_depth(depth))};
                }
            }
        }
    }

    [[nodiscard]] Margins at(int empties, Reach reach) const {
        return m_margins[reach.certainty][empties][reach.depth];
    }

private:
    Margins m_margins[certain][square_count][square_count]{};
};

} // namespace kansosen::othello
