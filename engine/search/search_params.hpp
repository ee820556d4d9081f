#pragma once

#include "engine/search/search_state.hpp"

namespace inarow::search {

/// The policy search counts in 64ths: of an iteration of depth, of a share, and of a move's policy
/// cost, which is minus the logarithm of its policy.
inline constexpr int depthUnit = 64;

/// How the policy search spends its depth. Change a number only if a match bears it out.
struct SearchParams {
    /// Of a choice where nothing is threatened.
    int calmCost;
    /// The share of the likeliest move's policy cost that a choice costs besides.
    int policyShare;
    /// How fast reductions grow with depth.
    int reductionSlope;
    /// The shares of a reduction that apply on the principal line, and at the root.
    int principalShare;
    int rootShare;
    /// A move whose reduced depth is below this is not tried at all.
    int hopelessDepth;
    /// What a deep search gives up if it has no move to try first.
    int noTtMoveReduction;
    /// The share of the usual rise that is allowed for.
    int razoringShare;
    /// The share of a move's history that counts towards its score.
    int historyShare;
    /// The share of a score's excess over the window that is put down to luck.
    int luckShare;
    /// The same for a score that falls short of it.
    int badLuckShare;
    /// The most that an estimate below the window adds to a reduction, or one above it takes away.
    int estimateReduction;

    /// What a move costs. A forced reply is free, and a choice costs less the plainer it is, so a
    /// run of threats is followed much further than quiet play.
    constexpr int costOfChoice(Tension tension, int leastPolicyCost) const {
        if (tension == Tension::Forced)
            return 0;
        return (tension == Tension::Calm ? calmCost : 16) +
               leastPolicyCost * policyShare / depthUnit;
    }

    /// The late move reduction (LMR), from a move's policy cost beside the likeliest move's
    /// and its place in the order. Deep searches can spare more, and the principal line less.
    constexpr int reduction(int policyCost, int index, int depth, Window window) const {
        const int lateness = (std::max(policyCost, 0) * 56 + index * 400) / depthUnit;
        const int amount = lateness * (222 + std::max(depth, 0) * reductionSlope / depthUnit) / 256;
        return window.isNull() ? amount : amount * principalShare / depthUnit;
    }

    /// Late moves are less likely to reach a window that the position's estimate falls short of.
    constexpr int reductionByEstimate(Score estimate, Window window) const {
        constexpr Score far = 250;
        return window.isNull()
                   ? std::clamp(window.alpha - estimate, -far, far) * estimateReduction / far
                   : 0;
    }

    /// Internal iterative reduction: with no move from the table to try first, a deep search is
    /// dear, so it is shortened. The next iteration will have one.
    constexpr int withoutTtMove(int depth) const {
        return depth >= 5 * depthUnit ? depth - noTtMoveReduction : depth;
    }

    /// How far a search of this depth is likely to lower an estimate.
    static constexpr Score futilityMargin(int depth, Tension tension) {
        return (tension == Tension::Calm ? 58 : 225) + depth * 40 / depthUnit + depth * depth / 750;
    }

    /// How far it is likely to raise one.
    constexpr Score razoringMargin(int depth) const {
        return (100 + depth * 90 / depthUnit + depth * depth / 370) * razoringShare / depthUnit;
    }

    /// A score outside a null window was not searched for, so it is drawn back towards the window
    /// before others rely on it. A guess above it is drawn back twice as far.
    constexpr Score tempered(Score score, Score beta, bool guessed) const {
        if (isDecisive(score) || isDecisive(beta) || isDecisive(beta - 1))
            return score;
        if (score < beta)
            return score + (beta - 1 - score) * badLuckShare / depthUnit;
        return score - (score - beta) * luckShare * (guessed ? 2 : 1) / depthUnit;
    }
};

/// For the searches of training, tuned at 15 ms or less. It trusts the network.
inline constexpr SearchParams trainingParams{.calmCost = 39,
                                             .policyShare = 11,
                                             .reductionSlope = 18,
                                             .principalShare = 51,
                                             .rootShare = 48,
                                             .hopelessDepth = -68,
                                             .noTtMoveReduction = 28,
                                             .razoringShare = 64,
                                             .historyShare = 64,
                                             .luckShare = 0,
                                             .badLuckShare = 0,
                                             .estimateReduction = 0};

/// For play and analysis. With more time, it pays to look wider and to trust what the search itself
/// has seen.
inline constexpr SearchParams playParams{.calmCost = 50,
                                         .policyShare = 21,
                                         .reductionSlope = 12,
                                         .principalShare = 45,
                                         .rootShare = 33,
                                         .hopelessDepth = -35,
                                         .noTtMoveReduction = 66,
                                         .razoringShare = 78,
                                         .historyShare = 120,
                                         .luckShare = 16,
                                         .badLuckShare = 18,
                                         .estimateReduction = 44};

/// As the table keeps it.
constexpr int tableDepth(int depth) {
    return std::clamp((depth + 15) / 16, 0, 255);
}

} // namespace inarow::search
