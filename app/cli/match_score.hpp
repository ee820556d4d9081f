#pragma once

#include <inarow/position.hpp>

namespace inarow::cli {

/// How A has done against B. With more than two players, B has all the other seats.
struct MatchScore {
    int players = 2;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// What A's draws brought beyond an equal part for every seat, because some seats were out.
    double surplus = 0;

    /// Counts a finished game in which A had the seat. To drop out is to lose, whatever follows.
    void add(const Position& end, Seat seat);

    int games() const { return wins + losses + draws; }
    /// The share of the points that A has taken. A draw splits the point among the seats still in.
    double share() const;

    /// A's lead. A clean sweep counts as if one of its games were drawn, which keeps it finite.
    double elo() const;
    /// Half the width of the 95% interval.
    double eloError() const;

    /// The logarithm of how much likelier the games are if A leads by `high` than by `low`.
    double logLikelihoodRatio(double low, double high) const;
    /// A sequential test ends when the ratio passes this or its negative. Both of its errors are
    /// 5%.
    static double sprtBound();
};

} // namespace inarow::cli
