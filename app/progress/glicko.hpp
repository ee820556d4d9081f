#pragma once

#include <span>

namespace inarow {

/// A strength on the scale of Glickman's Glicko-2. The default is a newcomer's.
struct Rating {
    static constexpr double newcomersDeviation = 350;
    /// These bounds keep the sums finite after any run of results.
    static constexpr double lowest = 100;
    static constexpr double highest = 4000;
    static constexpr double mostVolatile = 0.1;

    double value = 600;
    /// The standard deviation of the value.
    double deviation = newcomersDeviation;
    double volatility = 0.06;

    int rounded() const;
    /// Too few games stand behind it to trust it.
    bool provisional() const { return deviation > 110; }

    friend bool operator==(const Rating&, const Rating&) = default;
};

struct RatedResult {
    Rating opponent;
    /// 1 for a win, 0.5 for a draw and 0 for a loss.
    double score = 0;
};

/// The rating after one rating period with these results, of which there is at least one.
Rating afterResults(const Rating& rating, std::span<const RatedResult> results);
/// The same value, less sure after some rating periods without a game.
Rating afterRest(Rating rating, double periods);

} // namespace inarow
