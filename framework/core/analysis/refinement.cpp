#include "core/analysis/refinement.hpp"

#include <utility>

namespace kansosen {
namespace {

// A review's second looks spend their nodes on a few moves, so a search of all needs more.
constexpr std::uint64_t nodes_to_outdo_a_review = 4;

bool outdoes(const Findings& known, const MoveValues& report, std::uint64_t nodes) {
    const auto has_value = [](const MoveValue& value) { return value.unit != KS_UNIT_NONE; };
    if (report.size() != known.first_look.size() || !std::ranges::all_of(report, has_value)) {
        return false;
    }
    return nodes / (known.is_final ? 1 : nodes_to_outdo_a_review) > known.nodes;
}

void take_proofs(MoveValues& values, const MoveValues& others) {
    for (const MoveValue& other : others) {
        if (MoveValue& value = value_of(values, other.move); other.proof > value.proof) {
            value = other;
        }
    }
}

// Of its second looks, only the proofs stay.
void make_final(Findings& known) {
    for (const auto& look : known.second_looks) {
        take_proofs(known.first_look, look.second);
    }
    known.second_looks.clear();
    known.is_final = true;
}

void hold_below(MoveValue& rival, const MoveValue& best) {
    if (best.proof == KS_PROOF_MARGIN && has_margin(best) && has_margin(rival)) {
        rival.value = std::min(rival.value, best.value);
    }
    if (best.verdict == KS_LOSS && !is_proved(rival)) {
        rival.proof = KS_PROOF_OUTCOME;
        rival.verdict = KS_LOSS;
    }
    rival.expected = std::min(rival.expected, best.expected);
    if (rival.unit == KS_UNIT_PROBABILITY) {
        rival.value = rival.expected;
    }
}

// The next move of a solved line is the best there, and is worth the same.
void step_along(Position& position, MoveValue& solved) {
    const Seat mover = position.to_move();
    position.play(solved.move);
    if (position.to_move() != mover) {
        turn_to_opponent(solved);
    }
    solved.line.erase(solved.line.begin());
    solved.move = solved.line.front();
    solved.depth -= solved.depth != 0 ? 1 : 0;
}

} // namespace

std::uint32_t open_depth(const MoveValues& values) {
    std::optional<std::uint32_t> least;
    for (const MoveValue& value : values) {
        if (!is_wholly_proved(value)) {
            least = std::min(value.depth, least.value_or(value.depth));
        }
    }
    return least.value_or(0);
}

bool refine(Findings& known, const MoveValues& report, std::uint64_t nodes) {
    const bool takes_estimates = outdoes(known, report, nodes);
    if (takes_estimates) {
        const MoveValues earlier = std::exchange(known.first_look, report);
        take_proofs(known.first_look, earlier);
        make_final(known);
        known.nodes = nodes;
    } else {
        take_proofs(known.first_look, report);
    }
    sort_best_first(known.first_look);
    return takes_estimates;
}

void refine_by_best(Findings& known, const MoveValue& best) {
    make_final(known); // A second look would know nothing of this proof.
    MoveValues& values = known.first_look;
    take_proofs(values, {best});
    for (MoveValue& rival : values) {
        if (rival.move != best.move && !is_wholly_proved(rival)) {
            hold_below(rival, best);
        }
    }
    std::stable_partition(values.begin(), values.end(),
                          [&](const MoveValue& value) { return value.move == best.move; });
    sort_best_first(values);
}

std::vector<std::pair<Position, Findings>> refined_along_lines(const Position& position,
                                                               const MoveValues& values,
                                                               const PositionFindings& known) {
    std::vector<std::pair<Position, Findings>> refined;
    for (MoveValue solved : values) {
        const bool is_exact =
            solved.proof == KS_PROOF_MARGIN && solved.bound == KS_BOUND_EXACT && has_margin(solved);
        for (Position later = position; is_exact && solved.line.size() > 1;) {
            step_along(later, solved);
            const auto found = known.find(later.text());
            if (found != known.end() &&
                !is_wholly_proved(value_of(found->second.first_look, solved.move))) {
                refine_by_best(refined.emplace_back(later, found->second).second, solved);
            }
        }
    }
    return refined;
}

} // namespace kansosen
