#pragma once

#include "engine/search/search_state.hpp"

/// How the policy search spends its depth. Change a number only if a match bears it out.
namespace inarow::search::params {

/// The policy search counts in 64ths: of an iteration of depth, of a share, and of a move's policy
/// cost, which is minus the logarithm of its policy.
inline constexpr int unit = 64;

/// A move whose reduced depth is below this is not tried at all.
inline constexpr int hopelessDepth = -35;
/// The share of a reduction that applies at the root.
inline constexpr int rootShare = 33;
/// The share of a move's history that counts towards its score.
inline constexpr int historyShare = 120;
/// Added to the killer move's score.
inline constexpr int killerBonus = 50;

/// By what share an estimate is less sure than most are. It is negative in a quiet position.
constexpr int sharpness(Estimate estimate) {
    constexpr Score usual = 130;
    return std::clamp(estimate.uncertainty * unit / usual, 16, 160) - unit;
}

/// What a move costs. A forced reply is free, and a choice costs less the plainer it is and the
/// sharper the position, so a fight is followed much further than quiet play.
constexpr int costOfChoice(Tension tension, int leastPolicyCost, Estimate estimate) {
    if (tension == Tension::Forced)
        return 0;
    const int plain = tension == Tension::Calm ? 46 : 16;
    constexpr int least = 4; // Or a line of choices might use no depth.
    return std::max(plain - sharpness(estimate) * 28 / unit, least) + leastPolicyCost * 21 / unit;
}

/// The late move reduction (LMR), from a move's policy cost beside the likeliest move's and its
/// place in the order. Deep searches can spare more, and the principal line less.
constexpr int reduction(int policyCost, int index, int depth, Window window) {
    const int lateness = (std::max(policyCost, 0) * 62 + index * 400) / unit;
    const int amount = lateness * (222 + std::max(depth, 0) * 12 / unit) / 256;
    return window.isNull() ? amount : amount * 45 / unit;
}

/// Late moves are less likely to reach a window that the position's estimate falls short of.
constexpr int reductionByEstimate(Estimate estimate, Window window) {
    constexpr Score far = 250;
    return window.isNull() ? std::clamp(window.alpha - estimate.score, -far, far) * 44 / far : 0;
}

/// Internal iterative reduction: with no move from the table to try first, a deep search is dear,
/// so it is shortened. The next iteration will have one.
constexpr int withoutTtMove(int depth) {
    return depth >= 5 * unit ? depth - 66 : depth;
}

/// A margin for most estimates, made to fit this one.
constexpr Score fitted(Score margin, Estimate estimate) {
    return margin * (unit + sharpness(estimate) * 36 / unit) / unit;
}

/// The least that a search of this depth is likely to make of an estimate: the futility bound.
constexpr Score likelyLeast(Estimate estimate, int depth, Tension tension) {
    const Score margin =
        (tension == Tension::Calm ? 58 : 225) + depth * 38 / unit + depth * depth / 750;
    return estimate.score - fitted(margin, estimate);
}

/// The most, for razoring.
constexpr Score likelyMost(Estimate estimate, int depth) {
    return estimate.score + fitted(122 + depth * 110 / unit + depth * depth / 304, estimate);
}

/// A score outside a null window was not searched for, and part of the gap is luck. So it is drawn
/// back towards the window before others rely on it. A guess above it is drawn back twice as far.
constexpr Score tempered(Score score, Score beta, bool guessed) {
    if (isDecisive(score) || isDecisive(beta) || isDecisive(beta - 1))
        return score;
    if (score < beta)
        return score + (beta - 1 - score) * 18 / unit;
    return score - (score - beta) * (guessed ? 32 : 16) / unit;
}

/// As the table keeps it.
constexpr int tableDepth(int depth) {
    return std::clamp((depth + 15) / 16, 0, 255);
}

} // namespace inarow::search::params
