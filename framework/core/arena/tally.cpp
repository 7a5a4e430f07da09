#include "core/arena/tally.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kansosen {

void Tally::add(ks_verdict verdict) {
    wins += verdict == KS_WIN ? 1 : 0;
    draws += verdict == KS_DRAW ? 1 : 0;
    losses += verdict == KS_LOSS ? 1 : 0;
}

Tally& Tally::operator+=(const Tally& more) {
    wins += more.wins;
    draws += more.draws;
    losses += more.losses;
    return *this;
}

double Tally::score() const {
    return games() == 0 ? 0.5
                        : static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
}

// The score's standard error is carried through the slope of the logistic curve (the delta method),
// which stays finite in a lopsided match, where the score's own interval would pass 0 or 1.
std::optional<EloEstimate> Tally::elo() const {
    if (wins == games() || losses == games()) {
        return std::nullopt;
    }
    constexpr double elo_per_logit = 400 / std::numbers::ln10;
    constexpr double z_95 = 1.959964;
    const auto count = static_cast<double>(games());
    const double mean = score();
    const double spread = mean * (1 - mean);
    const double variance = std::max(0.0, spread - static_cast<double>(draws) / (4 * count));
    return EloEstimate{.difference = elo_per_logit * std::log(mean / (1 - mean)),
                       .error = z_95 * std::sqrt(variance / count) * elo_per_logit / spread};
}

} // namespace kansosen
