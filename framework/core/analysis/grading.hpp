// Grades a move from the analyst's values alone. docs/review.md gives the formulas.
#pragma once

#include "core/plugins/strategy.hpp"

namespace kansosen {

// Every legal move of one position, from one search and so at one depth. Best first.
using MoveValues = std::vector<MoveValue>;

enum class Grade { forced, best, good, inaccuracy, mistake, blunder };

// As in JSON.
const char* grade_name(Grade grade);

struct Verdict {
    MoveValue best{};
    MoveValue played{};
    Grade grade = Grade::best;
    double chances_lost = 0; // From 0 to 1.
    // In the analyst's unit. None if a game decided outright makes that meaningless.
    std::optional<double> loss = 0;
    // How much the move counts towards accuracy: little where no move could have done harm.
    double weight = 0;

    [[nodiscard]] bool is_mistake() const { return grade >= Grade::mistake; }
    [[nodiscard]] bool is_proved() const;
    [[nodiscard]] double accuracy() const; // From 0 to 100.

    // A mistake after which the mover is no longer ahead, or no longer level.
    [[nodiscard]] bool is_turning_point() const;

    // So near the best that the analyst cannot be trusted to tell them apart.
    [[nodiscard]] bool is_as_good_as_best() const;
};

void sort_best_first(MoveValues& values);

// The move is among the values.
Verdict judge(const MoveValues& values, Move played);

} // namespace kansosen
