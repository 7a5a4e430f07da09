// Grades the moves of one position by their values. docs/review.md gives the formulas.
#pragma once

#include "core/analysis/move_values.hpp"

namespace kansosen {

enum class Grade { forced, best, good, inaccuracy, mistake, blunder };

// As in JSON.
const char* grade_name(Grade grade);

struct Verdict {
    MoveValue best{};
    MoveValue played{};
    Grade grade = Grade::best;
    double chances_lost = 0; // From 0 to 1.
    // The same, or more if the move gives up margin or time. Grades and accuracy follow it.
    double cost = 0;
    // In the analyst's unit. None if a game decided outright makes that meaningless.
    std::optional<double> loss = 0;
    // How much the move counts towards accuracy: little where no move could have done harm.
    double weight = 0;

    [[nodiscard]] bool is_mistake() const { return grade >= Grade::mistake; }
    [[nodiscard]] bool is_proved() const;
    [[nodiscard]] double accuracy() const; // From 0 to 100.

    // A mistake after which the mover is no longer ahead, or no longer level.
    [[nodiscard]] bool is_turning_point() const;

    [[nodiscard]] bool misses_win_in_one() const;

    // Whether it is pointed out, and practised. A missed win in one is, though it may cost little.
    [[nodiscard]] bool is_worth_learning() const { return is_mistake() || misses_win_in_one(); }

    // So near the best that the analyst cannot be trusted to tell them apart.
    [[nodiscard]] bool is_as_good_as_best() const;
};

// Anything may throw GameFault.
class GradedMoves {
public:
    // There is at least one value. `all_points` is points_at_stake(), if the caller has it.
    GradedMoves(const Position& position, MoveValues values, std::optional<double> all_points = {});

    // Best first. A move that ends the game has the value that the rules give it.
    [[nodiscard]] const MoveValues& values() const { return m_values; }
    [[nodiscard]] const MoveValue& best() const { return m_values.front(); }

    // The move is among the values.
    [[nodiscard]] Verdict judge(Move move) const;

    // What the position is worth to the side to move. It is proved only if no other move could
    // turn out better.
    [[nodiscard]] MoveValue outlook() const;

private:
    [[nodiscard]] double cost_of(const MoveValue& played) const;
    [[nodiscard]] double cost_in_time(const MoveValue& played) const;

    MoveValues m_values;
    double m_all_points;
};

} // namespace kansosen
