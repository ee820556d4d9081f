#pragma once

#include "game.hpp"

/// How the guided search spends its depth. Change a number only if a match bears it out.
///
/// Depth and doubt are both counted in 64ths: of an iteration, and of the doubt that divides a
/// move's odds of being the best by e.
namespace inarow::search::guided {

inline constexpr int unit = 64;

/// What a move costs. A forced reply is free, and a choice costs less the plainer it is, so a run
/// of threats is followed much further than quiet play.
constexpr int costOfChoice(Tension tension, int leastDoubt) {
    if (tension == Tension::Forced)
        return 0;
    return (tension == Tension::Calm ? 39 : 22) + leastDoubt * 11 / unit;
}

/// How much less deeply a move is tried at first, given its doubt beside the likeliest move's and
/// its place in the order. Deep searches can spare more, and the principal line less.
constexpr int reduction(int doubt, int index, int depth, Window window) {
    const int lateness = (std::max(doubt, 0) * 52 + index * 320) / unit;
    const int amount = lateness * (222 + std::max(depth, 0) * 18 / unit) / 256;
    return window.isNull() ? amount : amount * 51 / unit;
}

/// A move whose reduced depth is below this is not tried at all.
inline constexpr int hopelessDepth = -68;

/// With no move to try first, a deep search is dear, so it is shortened. The next iteration will
/// have one.
constexpr int withoutHint(int depth) {
    return depth >= 5 * unit ? depth - 28 : depth;
}

/// How far a search of this depth is likely to lower an estimate.
constexpr Score likelyFall(int depth, Tension tension) {
    return (tension == Tension::Calm ? 60 : 190) + depth * 51 / unit + depth * depth / 750;
}

/// How far it is likely to raise one.
constexpr Score likelyRise(int depth) {
    return 100 + depth * 90 / unit + depth * depth / 370;
}

/// As a Finding keeps it.
constexpr int coarse(int depth) {
    return std::clamp((depth + 15) / 16, 0, 255);
}

} // namespace inarow::search::guided
