#include "app/cli/match_score.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace inarow::cli {
namespace {

double shareAt(double elo, int players) {
    return 1 / (1 + (players - 1) * std::pow(10, -elo / 400));
}

/// The bounds lie on either side of an even share, which is a half only for two players.
double boundedShare(const MatchScore& score) {
    const double even = 1.0 / score.players;
    const int games = std::max(score.games(), 1);
    return std::clamp(score.share(), even / games, std::max(even, 1 - (1 - even) / games));
}

double pointsFromDraws(const MatchScore& score) {
    return static_cast<double>(score.draws) / score.players + score.surplus;
}

/// Of one game's points. One game between equals is added, so that it is never zero.
double variance(const MatchScore& score) {
    const double even = 1.0 / score.players;
    const double mean = score.share();
    const auto squared = [mean](double points) { return (points - mean) * (points - mean); };
    return ((score.wins + even) * squared(1) + (score.losses + 1 - even) * squared(0) +
            score.draws * squared(pointsFromDraws(score) / std::max(score.draws, 1))) /
           (score.games() + 1);
}

} // namespace

void MatchScore::add(const Position& end, Seat seat) {
    const Colour colour = end.colourOf(seat);
    if (!end.outcome().drawn() || !end.isPlaying(colour)) {
        ++(end.outcome().winner == colour ? wins : losses);
        return;
    }
    int sharers = 0;
    for (int index = 0; index < players; ++index)
        sharers += int{end.isPlaying(colourAt(index))};
    ++draws;
    surplus += 1.0 / sharers - 1.0 / players;
}

double MatchScore::share() const {
    return games() == 0 ? 1.0 / players : (wins + pointsFromDraws(*this)) / games();
}

double MatchScore::elo() const {
    const double bounded = boundedShare(*this);
    return 400 * std::log10((players - 1) * bounded / (1 - bounded));
}

double MatchScore::eloError() const {
    const double bounded = boundedShare(*this);
    const double eloPerShare = 400 / (std::numbers::ln10 * bounded * (1 - bounded));
    return 1.96 * std::sqrt(variance(*this) / std::max(games(), 1)) * eloPerShare;
}

double MatchScore::logLikelihoodRatio(double low, double high) const {
    const double lowShare = shareAt(low, players);
    const double highShare = shareAt(high, players);
    // A short streak would make the variance tiny, and end the test on a handful of games.
    const double betweenEquals = (players - 1.0) / (players * players);
    const double spread = std::max(variance(*this), betweenEquals * 16 / (games() + 16));
    return games() * (highShare - lowShare) * (2 * share() - lowShare - highShare) / (2 * spread);
}

double MatchScore::sprtBound() {
    return std::log(0.95 / 0.05);
}

} // namespace inarow::cli
