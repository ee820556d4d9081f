#pragma once

namespace inarow::search {

/// How good a position is for the side on move. A draw is 0, and a quicker win scores higher.
using Score = int;

inline constexpr Score winScore = 30'000;
/// No estimate is larger. Scores beyond it are wins and losses.
inline constexpr Score maxEstimate = 20'000;

constexpr Score winIn(int plies) {
    return winScore - plies;
}

constexpr Score lossIn(int plies) {
    return plies - winScore;
}

constexpr bool isWin(Score score) {
    return score > maxEstimate;
}

constexpr bool isLoss(Score score) {
    return score < -maxEstimate;
}

constexpr bool isDecisive(Score score) {
    return isWin(score) || isLoss(score);
}

/// How far off a win or a loss is.
constexpr int pliesOf(Score score) {
    return winScore - (score < 0 ? -score : score);
}

/// The same result, reached so many plies later.
constexpr Score delayed(Score score, int plies) {
    if (!isDecisive(score))
        return score;
    return score > 0 ? score - plies : score + plies;
}

/// A score that no search has tested.
struct Estimate {
    Score score = 0;
    /// How far it is expected to be from the truth. Near 0 once the game is decided.
    Score uncertainty = 0;
};

/// What is certain about a position's score.
struct Bounds {
    Score low = -winScore;
    Score high = winScore;

    static constexpr Bounds exactly(Score score) { return {score, score}; }
};

/// A search need only be exact about a score between these.
struct Window {
    Score alpha;
    Score beta;

    constexpr bool isNull() const { return beta - alpha == 1; }
    /// As the other side sees it.
    constexpr Window operator-() const { return {-beta, -alpha}; }
};

} // namespace inarow::search
