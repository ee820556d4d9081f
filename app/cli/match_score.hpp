#pragma once

namespace inarow::cli {

/// How A has done against B. With more than two players, B has all the other seats.
struct MatchScore {
    int players = 2;
    int wins = 0;
    int losses = 0;
    int draws = 0;

    int games() const { return wins + losses + draws; }
    /// The share of the points that A has taken. A draw splits the point among the seats.
    double share() const;

    /// A's lead. A clean sweep counts as half a game short of one, which keeps it finite.
    double elo() const;
    /// Half the width of the 95% interval.
    double eloError() const;

    /// The logarithm of how much likelier the games are if A leads by `high` than by `low`.
    double logLikelihoodRatio(double low, double high) const;
    /// A sequential test ends when the ratio passes this or its negative. Both of its errors are
    /// 5%.
    static double ratioToDecide();
};

} // namespace inarow::cli
