#pragma once

#include "engine/search/game.hpp"

/// How the guided search spends its depth. Change a number only if a match bears it out.
///
/// Depth and doubt are both counted in 64ths: of an iteration, and of the doubt that divides a
/// move's odds of being the best by e. So is every share.
namespace inarow::search::guided {

inline constexpr int unit = 64;

/// The numbers whose best values depend on how long the search is.
struct Tuning {
    /// Of a choice where nothing is threatened.
    int calmCost;
    /// The share of the likeliest move's doubt that a choice costs besides.
    int doubtCost;
    /// How fast reductions grow with depth.
    int reductionSlope;
    /// The shares of a reduction that apply on the principal line, and at the root.
    int principalShare;
    int rootShare;
    /// A move whose reduced depth is below this is not tried at all.
    int hopelessDepth;
    /// What a deep search gives up if it has no move to try first.
    int hintlessCut;
    /// The share of the usual rise that is allowed for.
    int riseShare;
    /// The share of a move's history that counts towards its rank.
    int historyShare;
    /// The share of a score's excess over the window that is put down to luck.
    int luckShare;

    /// What a move costs. A forced reply is free, and a choice costs less the plainer it is, so a
    /// run of threats is followed much further than quiet play.
    constexpr int costOfChoice(Tension tension, int leastDoubt) const {
        if (tension == Tension::Forced)
            return 0;
        return (tension == Tension::Calm ? calmCost : 22) + leastDoubt * doubtCost / unit;
    }

    /// How much less deeply a move is tried at first, given its doubt beside the likeliest move's
    /// and its place in the order. Deep searches can spare more, and the principal line less.
    constexpr int reduction(int doubt, int index, int depth, Window window) const {
        const int lateness = (std::max(doubt, 0) * 52 + index * 320) / unit;
        const int amount = lateness * (222 + std::max(depth, 0) * reductionSlope / unit) / 256;
        return window.isNull() ? amount : amount * principalShare / unit;
    }

    /// With no move to try first, a deep search is dear, so it is shortened. The next iteration
    /// will have one.
    constexpr int withoutHint(int depth) const {
        return depth >= 5 * unit ? depth - hintlessCut : depth;
    }

    /// How far a search of this depth is likely to lower an estimate.
    static constexpr Score likelyFall(int depth, Tension tension) {
        return (tension == Tension::Calm ? 60 : 190) + depth * 51 / unit + depth * depth / 750;
    }

    /// How far it is likely to raise one.
    constexpr Score likelyRise(int depth) const {
        return (100 + depth * 90 / unit + depth * depth / 370) * riseShare / unit;
    }

    /// A score that beats the window was not searched for, so it is drawn back towards `beta`
    /// before others rely on it. A guess is drawn back twice as far.
    constexpr Score tempered(Score score, Score beta, bool guessed) const {
        if (score <= beta || isDecisive(score) || isDecisive(beta))
            return score;
        return score - (score - beta) * luckShare * (guessed ? 2 : 1) / unit;
    }
};

/// For the searches of training and of the review, tuned at 15 ms or less. It trusts the network.
inline constexpr Tuning brief{.calmCost = 39,
                              .doubtCost = 11,
                              .reductionSlope = 18,
                              .principalShare = 51,
                              .rootShare = 48,
                              .hopelessDepth = -68,
                              .hintlessCut = 28,
                              .riseShare = 64,
                              .historyShare = 64,
                              .luckShare = 0};

/// For play. With more time, it pays to look wider and to trust what the search itself has seen.
inline constexpr Tuning ample{.calmCost = 52,
                              .doubtCost = 19,
                              .reductionSlope = 10,
                              .principalShare = 40,
                              .rootShare = 36,
                              .hopelessDepth = -25,
                              .hintlessCut = 55,
                              .riseShare = 76,
                              .historyShare = 128,
                              .luckShare = 16};

/// As a Finding keeps it.
constexpr int coarse(int depth) {
    return std::clamp((depth + 15) / 16, 0, 255);
}

} // namespace inarow::search::guided
