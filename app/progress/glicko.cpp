#include "app/progress/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// The steps and the letters are those of Glickman's "Example of the Glicko-2 system".
namespace inarow {
namespace {

constexpr double pointsPerUnit = 173.7178;
/// How far the volatility may move in one period.
constexpr double tau = 0.5;

double squared(double number) {
    return number * number;
}

/// Step 5, by the Illinois algorithm.
double nextVolatility(double sigma, double phi, double v, double delta) {
    const double a = std::log(squared(sigma));
    const double excess = squared(delta) - squared(phi) - v;
    const auto f = [&](double x) {
        return std::exp(x) * (excess - std::exp(x)) /
                   (2 * squared(squared(phi) + v + std::exp(x))) -
               (x - a) / squared(tau);
    };
    double kept = a;
    double latest = excess > 0 ? std::log(excess) : a - tau;
    while (excess <= 0 && f(latest) < 0)
        latest -= tau;
    double atKept = f(kept);
    double atLatest = f(latest);
    while (std::abs(latest - kept) > 1e-6) {
        const double next = kept + (kept - latest) * atKept / (atLatest - atKept);
        const double atNext = f(next);
        if (atNext * atLatest <= 0) {
            kept = latest;
            atKept = atLatest;
        } else {
            atKept /= 2;
        }
        latest = next;
        atLatest = atNext;
    }
    return std::exp(kept / 2);
}

} // namespace

int Rating::rounded() const {
    return static_cast<int>(std::lround(value));
}

Rating afterResults(const Rating& rating, std::span<const RatedResult> results) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, score] : results) {
        const double g =
            1 / std::sqrt(1 + 3 * squared(opponent.deviation / pointsPerUnit / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(g * (opponent.value - rating.value) / pointsPerUnit));
        information += squared(g) * expected * (1 - expected);
        surprise += g * (score - expected);
    }
    const double v = 1 / information;
    const double phi = rating.deviation / pointsPerUnit;
    const double sigma = nextVolatility(rating.volatility, phi, v, v * surprise);
    const double nextPhi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    const double value = rating.value + pointsPerUnit * squared(nextPhi) * surprise;
    return {std::clamp(value, Rating::lowest, Rating::highest),
            std::min(pointsPerUnit * nextPhi, Rating::newcomersDeviation),
            std::min(sigma, Rating::mostVolatile)};
}

Rating afterRest(Rating rating, double periods) {
    const double drift = std::max(periods, 0.0) * squared(pointsPerUnit * rating.volatility);
    rating.deviation =
        std::min(std::sqrt(squared(rating.deviation) + drift), Rating::newcomersDeviation);
    return rating;
}

} // namespace inarow
