#include "core/plugins/report_checks.hpp"

#include "core/plugins/searcher.hpp"

#include <cmath>

namespace kansosen {
namespace {

void require_of(const Strategy& strategy, bool condition, const char* fault) {
    if (!condition) {
        throw StrategyFault(strategy, fault);
    }
}

void check_value(const Strategy& strategy, const MoveValue& value) {
    require_of(strategy,
               value.unit >= 0 && value.unit <= KS_UNIT_HEURISTIC && value.bound >= 0 &&
                   value.bound <= KS_BOUND_UPPER && value.proof >= 0 &&
                   value.proof <= KS_PROOF_MARGIN && value.verdict >= 0 && value.verdict <= KS_LOSS,
               "reported an unknown unit, bound, proof or verdict");
    require_of(strategy, (value.proof == KS_PROOF_ESTIMATE) == (value.verdict == KS_UNDECIDED),
               "reported a verdict without a proof, or a proof without a verdict");
    require_of(strategy, std::isfinite(value.value) && value.expected >= 0 && value.expected <= 1,
               "reported a value that is not finite, or an expected result outside 0 to 1");
}

void check_line(const Strategy& strategy, const Position& from, const MoveValue& value) {
    require_of(strategy, !value.line.empty() && value.line.front() == value.move,
               "reported a line that does not start with its move");
    if (value.line.size() == 1) {
        return;
    }
    Position position = from;
    MoveBuffer legal;
    for (const Move move : value.line) {
        position.legal_moves(legal);
        require_of(strategy, std::ranges::count(legal, move) == 1,
                   "reported a line with an illegal move");
        position.play(move);
    }
}

} // namespace

void check_report(const Strategy& strategy, const Position& position, std::span<const Move> allowed,
                  const Report& report) {
    require_of(strategy, !report.values.empty(), "sent a report without a move");
    for (const MoveValue& value : report.values) {
        if (std::ranges::count(allowed, value.move) != 1) {
            throw StrategyFault(strategy, Text("chose an illegal move (number {1})", value.move));
        }
        require_of(strategy, std::ranges::count(report.values, value.move, &MoveValue::move) == 1,
                   "reported a move twice");
        check_value(strategy, value);
        check_line(strategy, position, value);
    }
}

} // namespace kansosen
