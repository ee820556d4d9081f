#include "engine/patterns/six_shapes.hpp"

#include <algorithm>
#include <bit>

namespace inarow::ai {
namespace {

/// The cells are read from the one next to `from` to the window's far end.
std::uint8_t armOfWindow(SixWindow window, int side, int from, int step) {
    unsigned stones = 0;
    int length = 0;
    for (int cell = from + step; length < six - 1; cell += step, ++length) {
        if ((stonesIn(window, side ^ 1) >> cell & 1) != 0)
            break;
        stones |= (stonesIn(window, side) >> cell & 1) << length;
    }
    return static_cast<std::uint8_t>(stones | 1U << length);
}

SixLine lineOfArms(unsigned behind, unsigned ahead) {
    // All by the stones in a window.
    constexpr std::array<int, six> gains{0, 1, 4, 2};
    constexpr std::array<int, six> firstShapes{bareShape, 2, firstTwoShape, 10, 13, 13};
    constexpr std::array<int, six> shapeCounts{1, 4, 4, 3, 1, 1};
    const auto length = [](unsigned arm) { return static_cast<int>(std::bit_width(arm)) - 1; };
    const auto stonesWithin = [](unsigned arm, int cells) {
        return std::popcount(arm & ((1U << cells) - 1));
    };
    SixLine line;
    for (int back = six - 1 - length(ahead); back <= length(behind); ++back) {
        const int stones = stonesWithin(behind, back) + stonesWithin(ahead, six - 1 - back);
        line.windows.at(stones) |= static_cast<std::uint8_t>(1U << back);
        line.gain = static_cast<std::uint8_t>(line.gain + gains.at(stones));
        const int windows =
            std::min(std::popcount(line.windows.at(stones)), shapeCounts.at(stones));
        line.shape =
            std::max(line.shape, static_cast<SixShape>(firstShapes.at(stones) + windows - 1));
    }
    return line;
}

std::vector<SixScores::Both> summed(const SixWeights::Both& weights) {
    std::vector<SixScores::Both> sums(1 << 16);
    for (int number = 0; number < sixShapeCount * sixShapeCount * sixShapeCount * sixShapeCount;
         ++number) {
        int shapes = 0;
        for (int line = 0, rest = number; line < 4; ++line, rest /= sixShapeCount)
            shapes |= rest % sixShapeCount << 4 * line;
        std::array<int, 2> sum{};
        for (const int pair : SixWeights::pairsOf(static_cast<SixShapes>(shapes)))
            sum = {sum[0] + weights[0][pair], sum[1] + weights[1][pair]};
        for (const int side : {0, 1})
            sums[shapes][side] = static_cast<std::int16_t>(std::clamp(sum[side], -32'000, 32'000));
    }
    return sums;
}

} // namespace

const SixLines& SixLines::instance() {
    static const SixLines table;
    return table;
}

SixLines::SixLines() {
    for (SixWindow window = 0; window < sixWindows; ++window) {
        for (const int side : {0, 1}) {
            behind_[window][side] = armOfWindow(window, side, six - 1, -1);
            ahead_[window][side] = armOfWindow(window, side, 0, 1);
        }
    }
    for (unsigned behind = 1; behind < lines_.size(); ++behind) {
        for (unsigned ahead = 1; ahead < lines_.size(); ++ahead)
            lines_[behind][ahead] = lineOfArms(behind, ahead);
    }
}

std::array<int, 6> SixWeights::pairsOf(SixShapes shapes) {
    const auto pair = [shapes](int one, int other) {
        const auto [low, high] = std::minmax({shapes >> 4 * one & 15, shapes >> 4 * other & 15});
        return high * (high + 1) / 2 + low;
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

SixScores::SixScores(const SixWeights& weights)
    : tempo_(weights.tempo),
      value_(summed(weights.value)), policy_{summed(weights.policy[0]), summed(weights.policy[1])} {
}

const SixScores& SixScores::standard() {
    static const SixScores scores(SixWeights::standard);
    return scores;
}

} // namespace inarow::ai
