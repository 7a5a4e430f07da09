#include "core/learn/glicko.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kansosen {
namespace {

constexpr double points_per_unit = 400 / std::numbers::ln10;
constexpr double tau = 0.5; // Limits how fast the volatility changes. The paper's example uses it.
constexpr double tolerance = 1e-6;
constexpr double least_chance = 1e-6; // Keeps the variance finite between very unequal players.

double square(double x) {
    return x * x;
}

// Step 5 of the paper: the root of its function f, by the Illinois method.
double next_volatility(double volatility, double phi, double variance, double delta) {
    const double start = std::log(square(volatility));
    const double spread = square(phi) + variance;
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (square(delta) - spread - e) / (2 * square(spread + e)) -
               (x - start) / square(tau);
    };
    double a = start;
    double b = start - tau;
    if (square(delta) > spread) {
        b = std::log(square(delta) - spread);
    } else {
        while (f(b) < 0) {
            b -= tau;
        }
    }
    double fa = f(a);
    double fb = f(b);
    while (std::abs(b - a) > tolerance) {
        const double c = a + (a - b) * fa / (fb - fa);
        const double fc = f(c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return std::exp(a / 2);
}

} // namespace

Rating after_games(Rating own, std::span<const RatedGame> games) {
    const double phi = own.deviation / points_per_unit;
    if (games.empty()) {
        return {own.value, std::hypot(phi, own.volatility) * points_per_unit, own.volatility};
    }
    double information = 0;
    double surprise = 0;
    for (const RatedGame& game : games) {
        const double doubt = game.opponent.deviation / points_per_unit;
        const double weight = 1 / std::sqrt(1 + 3 * square(doubt / std::numbers::pi));
        const double lead = (own.value - game.opponent.value) / points_per_unit;
        const double expected =
            std::clamp(1 / (1 + std::exp(-weight * lead)), least_chance, 1 - least_chance);
        information += square(weight) * expected * (1 - expected);
        surprise += weight * (game.score - expected);
    }
    const double volatility =
        next_volatility(own.volatility, phi, 1 / information, surprise / information);
    const double variance = 1 / (1 / (square(phi) + square(volatility)) + information);
    return {own.value + variance * surprise * points_per_unit,
            std::sqrt(variance) * points_per_unit, volatility};
}

Rating after_game(Rating own, Rating opponent, double score) {
    return after_games(own, std::array{RatedGame{opponent, score}});
}

} // namespace kansosen
