// One player's results, and what they say about its strength.
#pragma once

#include <kansosen/abi/base.h>

#include <cstdint>
#include <optional>

namespace kansosen {

struct EloEstimate {
    double difference = 0;
    double error = 0; // Half the width of the 95% confidence interval.
};

struct Tally {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    void add(ks_verdict verdict);
    Tally& operator+=(const Tally& more);

    [[nodiscard]] std::uint64_t games() const { return wins + draws + losses; }

    // From 0 to 1, with a draw as half a win. One half before any game.
    [[nodiscard]] double score() const;

    // None without games or at a score of 0 or 1. Takes the games to be independent.
    [[nodiscard]] std::optional<EloEstimate> elo() const;
};

} // namespace kansosen
