#pragma once

#include <algorithm>

/// A score here is for the player on move. A draw is 0, and a win is 1 more than half the cells
/// that it leaves empty. So it is the same all along a line of best play, but for its sign.
namespace inarow::gravity {

/// Of a win by the mover's next stone.
constexpr int quickestWin(int cellsLeft) {
    return (cellsLeft + 1) / 2;
}

/// Of a loss to the rival's next stone.
constexpr int quickestLoss(int cellsLeft) {
    return -(cellsLeft / 2);
}

/// The length of a game that is won or lost with this score.
constexpr int pliesToEnd(int score, int cellsLeft) {
    return score > 0 ? 2 * (quickestWin(cellsLeft) - score) + 1
                     : 2 * (score - quickestLoss(cellsLeft)) + 2;
}

/// What is proved of a position's score.
struct Proof {
    int low;
    int high;
    /// A stone in this column is sure of `low`.
    int column;

    bool exact() const { return low == high; }
    /// Whether it tells a win, a draw and a loss apart.
    bool hasValue() const { return exact() || low > 0 || high < 0; }
    bool decides(int score) const { return low >= score || high < score; }

    void add(const Proof& other) {
        column = other.low > low ? other.column : column;
        low = std::max(low, other.low);
        high = std::min(high, other.high);
    }

    friend bool operator==(const Proof&, const Proof&) = default;
};

} // namespace inarow::gravity
