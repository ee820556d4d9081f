#include "match_score.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::cli {
namespace {

double shareAt(double elo, int players) {
    return 1 / (1 + (players - 1) * std::pow(10, -elo / 400));
}

double boundedShare(const MatchScore& score) {
    const double margin = 0.5 / std::max(score.games(), 1);
    return std::clamp(score.share(), margin, 1 - margin);
}

/// Of one game's points. Half a win and half a loss are added, so that it is never zero.
double variance(const MatchScore& score) {
    const double mean = score.share();
    const auto squared = [mean](double points) { return (points - mean) * (points - mean); };
    return ((score.wins + 0.5) * squared(1) + (score.losses + 0.5) * squared(0) +
            score.draws * squared(1.0 / score.players)) /
           (score.games() + 1);
}

} // namespace

double MatchScore::share() const {
    return games() == 0 ? 1.0 / players : (wins + static_cast<double>(draws) / players) / games();
}

double MatchScore::elo() const {
    const double bounded = boundedShare(*this);
    return 400 * std::log10((players - 1) * bounded / (1 - bounded));
}

double MatchScore::eloError() const {
    const double bounded = boundedShare(*this);
    const double eloPerShare = 400 / (std::log(10) * bounded * (1 - bounded));
    return 1.96 * std::sqrt(variance(*this) / std::max(games(), 1)) * eloPerShare;
}

double MatchScore::logLikelihoodRatio(double low, double high) const {
    const double lowShare = shareAt(low, players);
    const double highShare = shareAt(high, players);
    // A short streak would make the variance tiny, and end the test on a handful of games.
    const double spread = std::max(variance(*this), 4.0 / (games() + 16));
    return games() * (highShare - lowShare) * (2 * share() - lowShare - highShare) / (2 * spread);
}

double MatchScore::ratioToDecide() {
    return std::log(0.95 / 0.05);
}

} // namespace inarow::cli
