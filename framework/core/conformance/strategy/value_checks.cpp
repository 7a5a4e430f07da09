#include "core/conformance/strategy/value_checks.hpp"

namespace kansosen {
namespace {

Text verdict_text(ks_verdict verdict) {
    if (verdict == KS_DRAW) {
        return "a draw";
    }
    return verdict == KS_WIN ? Text("a win") : Text("a loss");
}

Text margin_text(double margin) {
    std::array<char, 32> digits{};
    return std::string(digits.data(),
                       std::to_chars(digits.data(), digits.data() + digits.size(), margin).ptr);
}

// An AI may sort by value or by expected result, so only what is better by both counts.
bool is_plainly_better(const MoveValue& one, const MoveValue& other) {
    if (one.bound != KS_BOUND_EXACT || other.bound != KS_BOUND_EXACT) {
        return false;
    }
    if (one.unit != other.unit || one.outright || other.outright) {
        return one.expected > other.expected;
    }
    if (one.expected == other.expected) {
        return one.proof == other.proof && one.value > other.value;
    }
    return one.expected > other.expected && one.value >= other.value;
}

bool allows(const MoveValue& value, double margin) {
    if (value.bound == KS_BOUND_EXACT) {
        return margin == value.value;
    }
    return value.bound == KS_BOUND_LOWER ? margin >= value.value : margin <= value.value;
}

void check_margin(const StrategyTrial& trial, const std::string& move, const MoveValue& value,
                  const Solution& truth) {
    if (value.bound == KS_BOUND_EXACT) {
        trial.require(value.outright || !truth.outright,
                      Text("proved a margin for {1}, but best play decides outright", move));
        trial.require(truth.outright || !value.outright,
                      Text("says that {1} decides the game outright, but it does not", move));
    }
    if (value.unit == KS_UNIT_POINTS && !value.outright && !truth.outright) {
        trial.require(allows(value, truth.margin),
                      Text("proved a margin of {1} for {2}, but best play gives {3}",
                           margin_text(value.value), move, margin_text(truth.margin)));
    }
}

void check_line(const StrategyTrial& trial, const Position& position, const MoveValue& value) {
    Position end = position;
    for (const Move move : value.line) {
        end.play(move);
    }
    if (!end.is_over()) {
        return;
    }
    const std::string move = position.move_text(value.move);
    trial.require(end.outcome().verdict_for(position.to_move()) == value.verdict,
                  Text("gave a line for {1} that does not end in the result it proved", move));
    trial.require(value.final_scores.value_or(end.scores()) == end.scores(),
                  Text("gave final scores for {1} other than those where its line ends", move));
}

} // namespace

Solutions quick_solutions(const Position& position) {
    constexpr std::int64_t most_positions = 4000;
    Solutions solutions;
    for (const Move move : position.legal_moves()) {
        if (const auto solution = solve_by_brute_force(position, move, most_positions)) {
            solutions.emplace(move, *solution);
        }
    }
    return solutions;
}

void check_every_move_is_valued(const StrategyTrial& trial, const Position& position,
                                const std::vector<Move>& asked, const Report& report) {
    const std::vector<MoveValue>& values = report.values;
    for (const Move move : asked) {
        const auto found = std::ranges::find(values, move, &MoveValue::move);
        trial.require(found != values.end() && found->unit != KS_UNIT_NONE,
                      Text("gave no value for {1}", position.move_text(move)));
    }
    // The first is the move to play, which need not be the best.
    for (std::size_t index = 2; index < values.size(); ++index) {
        trial.require(!is_plainly_better(values[index], values[index - 1]),
                      Text("listed {1} before {2}, which it values higher",
                           position.move_text(values[index - 1].move),
                           position.move_text(values[index].move)));
    }
}

void check_proofs(const StrategyTrial& trial, const Position& position, const Report& report,
                  const Solutions& solutions) {
    for (const MoveValue& value : report.values) {
        const auto found = solutions.find(value.move);
        if (value.proof == KS_PROOF_ESTIMATE || found == solutions.end()) {
            continue;
        }
        const Solution& truth = found->second;
        const std::string move = position.move_text(value.move);
        trial.require(value.verdict == truth.verdict,
                      Text("proved that {1} is {2}, but with best play it is {3}", move,
                           verdict_text(value.verdict), verdict_text(truth.verdict)));
        if (value.proof == KS_PROOF_MARGIN) {
            check_margin(trial, move, value, truth);
        }
        check_line(trial, position, value);
    }
}

void check_is_solved(const StrategyTrial& trial, const Position& position, const Report& report,
                     const Solutions& solutions) {
    for (const MoveValue& value : report.values) {
        trial.require(value.proof != KS_PROOF_ESTIMATE,
                      Text("only estimated {1} when asked to search to the end",
                           position.move_text(value.move)));
    }
    const Move chosen = report.values.front().move;
    Solution result = solutions.at(chosen);
    for (const auto& [move, solution] : solutions) {
        result.plies = solution.plies; // An AI need not hurry.
        trial.require(!solution.is_better_than(result),
                      Text("chose {1} after searching to the end, but {2} is better",
                           position.move_text(chosen), position.move_text(move)));
    }
}

} // namespace kansosen
