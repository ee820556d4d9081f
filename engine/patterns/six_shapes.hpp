#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace inarow::ai {

/// Six cells in a line: a bit for each of Black's stones, and above those for White's. A cell off
/// the board has both.
using SixWindow = std::uint16_t;

inline constexpr int six = 6;
inline constexpr int sixWindows = 1 << 2 * six;

constexpr unsigned stonesIn(SixWindow window, int side) {
    return window >> six * side & ((1U << six) - 1);
}

/// What an empty point means to a colour along one line: the most stones in a window through it
/// that the colour could still fill, and how many windows have as many.
using SixShape = std::uint8_t;
/// A point's shapes along the four lines, in four bits each.
using SixShapes = std::uint16_t;

inline constexpr int sixShapeCount = 14;
/// No window through the point can be filled; and those that can are empty.
inline constexpr SixShape deadShape = 0;
inline constexpr SixShape bareShape = 1;
/// From this shape on, one more stone makes a three or better.
inline constexpr SixShape firstTwoShape = 6;

/// The windows through a point along one line, as one colour sees them.
struct alignas(8) SixLine {
    SixShape shape = deadShape;
    /// How much a stone on the point builds.
    std::uint8_t gain = 0;
    /// Those that it could fill, by the stones in them. Bit n is for the one that begins n cells
    /// back.
    std::array<std::uint8_t, six> windows{};
};

/// Reads a point's line from the window that ends at it and the window that begins at it.
class SixLines {
public:
    static const SixLines& instance();

    const SixLine& line(SixWindow behind, SixWindow ahead, int side) const {
        return lines_[behind_[behind][side]][ahead_[ahead][side]];
    }

private:
    SixLines();

    /// An arm is the colour's stones up to the first cell that it cannot have, under a leading 1.
    using Arms = std::array<std::array<std::uint8_t, 2>, sixWindows>;

    Arms behind_{};
    Arms ahead_{};
    std::array<std::array<SixLine, 1 << six>, 1 << six> lines_{};
};

/// A point scores the sum of a weight for each of the six pairs of its lines.
struct SixWeights {
    static constexpr int pairs = sixShapeCount * (sixShapeCount + 1) / 2;
    /// Weights are so much finer than scores.
    static constexpr int grain = 16;
    /// The leads that multiply the odds by e: of winning, and of being the best stone.
    static constexpr int valueScale = 256;
    static constexpr int policyScale = 64;

    /// Each is for the shapes of the colour on move, and then for the other's.
    using Both = std::array<std::array<std::int16_t, pairs>, 2>;

    static const SixWeights standard;
    /// Where a point's weights stand.
    static std::array<int, 6> pairsOf(SixShapes shapes);

    /// What it is worth to be on move.
    int tempo = 0;
    /// Summed over all empty points, it scores a position at the start of a turn.
    Both value{};
    /// Ranks the points for the last stone of a turn, and for the one before it.
    std::array<Both, 2> policy{};
};

/// The weights, summed for every set of shapes.
class SixScores {
public:
    using Both = std::array<std::int16_t, 2>;

    explicit SixScores(const SixWeights& weights);
    static const SixScores& standard();

    int tempo() const { return tempo_; }
    Both value(SixShapes shapes) const { return value_[shapes]; }
    int policy(int stonesLeft, SixShapes own, SixShapes other) const {
        const std::vector<Both>& table = policy_[stonesLeft - 1];
        return (table[own][0] + table[other][1]) / SixWeights::grain;
    }

private:
    int tempo_;
    std::vector<Both> value_;
    std::array<std::vector<Both>, 2> policy_;
};

} // namespace inarow::ai
