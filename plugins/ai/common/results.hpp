// The Score of a finished game, and what the host is told about a Score that is decided.
#pragma once

#include "common/score.hpp"

#include <kansosen/sdk/strategy.hpp>

namespace kansosen::ai {

// Clamped to widest_margin.
inline Score lead_of(Seat seat, const Position& position) {
    const Scores scores = position.scores();
    const auto [low, high] = std::minmax(scores[0], scores[1]);
    const std::uint64_t gap = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const auto margin = static_cast<Score>(std::min<std::uint64_t>(gap, widest_margin));
    return scores[seat] == high ? margin : -margin;
}

// For `seat`, in a game that has ended `ply` moves after the root.
inline Score result_of(const Position& position, Seat seat, int ply) {
    const Outcome outcome = position.outcome();
    if (outcome.winner == nobody) {
        return 0;
    }
    const Score win =
        outcome.outright ? outright_win_at(ply) : win_by(magnitude(lead_of(seat, position)));
    return outcome.winner == seat ? win : -win;
}

// `finding` is proved or decided, and is the value of `line`, which starts at the root.
inline MoveValue proved_value(const Position& root, const Finding& finding,
                              const std::vector<Move>& line) {
    const Score score = finding.score;
    MoveValue value{.move = line.front(),
                    .unit = root.has_scores() ? KS_UNIT_POINTS : KS_UNIT_HEURISTIC,
                    .proof = KS_PROOF_MARGIN,
                    .verdict = KS_DRAW,
                    .outright = is_outright(score),
                    .line = line};
    if (value.outright) {
        value.distance = static_cast<std::uint32_t>(instant_win - magnitude(score));
    }
    if (score != 0) {
        value.verdict = score > 0 ? KS_WIN : KS_LOSS;
        value.expected = score > 0 ? 1 : 0;
    }
    if (score != 0 && !value.outright) {
        value.value = static_cast<double>(margin_of(score));
        if (!finding.is_proved || magnitude(margin_of(score)) == widest_margin) {
            // The winner can force this much, and perhaps more.
            value.proof = KS_PROOF_OUTCOME;
            value.bound = score > 0 ? KS_BOUND_LOWER : KS_BOUND_UPPER;
        }
    }
    if (value.proof == KS_PROOF_MARGIN && root.has_scores()) {
        Position end = root;
        for (const Move move : line) {
            end.play(move);
        }
        value.final_scores = end.is_over() ? std::optional(end.scores()) : std::nullopt;
    }
    return value;
}

} // namespace kansosen::ai
