#pragma once

#include "engine/nnue/line_code.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace inarow::ai {

/// What the network has learned.
///
/// An empty point has `channels` features: half as the mover sees it, and half as the opponent
/// does. Each half is the sum of the vectors of its line codes' input features, less a threshold,
/// and is then clipped. The features of all points add up to the input of one hidden layer. From
/// that come the position's value, and a vector whose product with a point's features is its
/// policy.
class Weights {
public:
    static constexpr int viewChannels = 32;
    static constexpr int channels = 2 * viewChannels;
    static constexpr int hiddenUnits = 32;

    /// Where each layer's numbers are clipped, and what no weight may exceed. Within these, the
    /// network's integers cannot overflow.
    static constexpr float topFeature = 6;
    static constexpr float topInput = 16;
    static constexpr float topHidden = 32;
    static constexpr float topPolicy = 32;
    static constexpr float topWeight = 2;
    /// The hidden layer sees the sum of the features divided by this.
    static constexpr int poolDivisor = 8;

    /// A matrix among the numbers.
    struct Block {
        int first;
        int rows;
        int columns;

        constexpr int end() const { return first + rows * columns; }
    };
    static const Block inputs, thresholds, hidden, hiddenBiases, value, policy, policyBias;

    /// All zero.
    Weights();

    float* row(Block block, int index = 0) {
        return &numbers_[block.first + index * block.columns];
    }
    const float* row(Block block, int index = 0) const {
        return &numbers_[block.first + index * block.columns];
    }
    std::vector<float>& numbers() { return numbers_; }
    const std::vector<float>& numbers() const { return numbers_; }

    /// Two bytes a number, low byte first, in steps of 1/8192.
    std::string toBytes() const;
    /// Nothing, unless they are as many as toBytes() gives, and every number is within its limits.
    static std::optional<Weights> fromBytes(std::string_view bytes);

    /// Those that the program was built with, for a game of five.
    static const Weights& standard(const GameSpec& spec = {});

private:
    std::vector<float> numbers_;
};

inline constexpr Weights::Block Weights::inputs{0, InputFeatures::count, viewChannels};
/// Never negative, so a point with no stone in sight has no features.
inline constexpr Weights::Block Weights::thresholds{inputs.end(), 1, viewChannels};
inline constexpr Weights::Block Weights::hidden{thresholds.end(), channels, hiddenUnits};
inline constexpr Weights::Block Weights::hiddenBiases{hidden.end(), roleCount, hiddenUnits};
inline constexpr Weights::Block Weights::value{hiddenBiases.end(), 1, hiddenUnits};
inline constexpr Weights::Block Weights::policy{value.end(), hiddenUnits, channels};
inline constexpr Weights::Block Weights::policyBias{policy.end(), 1, channels};

} // namespace inarow::ai
