#pragma once

#include "engine/nnue/line_code.hpp"
#include "engine/nnue/window_code_board.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inarow::ai {

/// What the network has learned. docs/nnue.md has a picture of it.
///
/// Each side has its own view of the board, made with the same weights. In it, an empty point has
/// several planes of features. The first planes are the embedding: the sum of the vectors of the
/// point's line codes. Each further plane is a layer of message passing from the plane before, by
/// way of the side's live windows, and it takes in the other view's plane before too. The heads see
/// the features of both views, the mover's first.
class Weights {
public:
    /// Of one plane.
    static constexpr int channels = 16;
    static constexpr int embeddingPlanes = 2;
    static constexpr int layers = 2;
    static constexpr int planes = embeddingPlanes + layers;
    /// Each plane is summed over the board, and so are each layer's windows.
    static constexpr int pools = planes + layers;
    static constexpr int hiddenUnits = 32;

    /// Where numbers are clipped, and what no weight may exceed. Within these, the network's
    /// integers cannot overflow.
    static constexpr float topFeature = 6;
    static constexpr float topPool = 2000;
    static constexpr float topHidden = 32;
    static constexpr float topPolicy = 32;
    static constexpr float topWeight = 2;
    /// A point takes this part of each of its windows' features.
    static constexpr int messageDivisor = 4;
    /// A pool p reaches the heads as the root of (p + poolFloor) / poolDivisor, less that for 0.
    static constexpr int poolFloor = 2;
    static constexpr int poolDivisor = 8;

    /// Added to the uncertainty, which like the value is in logarithms of the odds.
    static constexpr float uncertaintyBias = 0.5F;

    /// A matrix among the numbers.
    struct Block {
        int first;
        int rows;
        int columns;

        constexpr int end() const { return first + rows * columns; }
    };
    static const Block inputs, thresholds, mixing, windowScales, windowBiases, residuals, hidden,
        hiddenBiases, second, secondBiases, value, uncertainty, policy, policyBiases;

    /// Windows of a single stone take part in the first layer alone, with a matrix of their own.
    static constexpr int mixingMatrices = layers + 1;
    static constexpr bool takesPart(int layer, bool severalStones) {
        return layer == 0 || severalStones;
    }
    static constexpr int mixingRow(int layer, bool severalStones) {
        return (severalStones ? layer : layers) * channels;
    }
    /// The row of a window's scales and biases. A window reads the same from either end.
    static constexpr int windowRow(int layer, int code) {
        const int reversed =
            (code & 1) << 4 | (code & 2) << 2 | (code & 4) | (code & 8) >> 2 | code >> 4;
        return layer * WindowCodeBoard::codeCount + std::min(code, reversed);
    }

    /// All zero.
    Weights();

    float* row(Block block, int index = 0) {
        return &numbers_[block.first + index * block.columns];
    }
    const float* row(Block block, int index = 0) const {
        return &numbers_[block.first + index * block.columns];
    }
    std::span<float> all(Block block) { return {row(block), numbers_.data() + block.end()}; }
    std::span<const float> all(Block block) const {
        return {row(block), numbers_.data() + block.end()};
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

inline constexpr Weights::Block Weights::inputs{0, InputFeatures::count, embeddingPlanes* channels};
/// Taken from each plane's sums. Never negative, so a point with no stone in sight has no features.
inline constexpr Weights::Block Weights::thresholds{inputs.end(), planes, channels};

/// The matrices for the sum of a window's points; and for each layer a scale and a bias by its
/// code.
inline constexpr Weights::Block Weights::mixing{thresholds.end(), mixingMatrices* channels,
                                                channels};
inline constexpr Weights::Block Weights::windowScales{mixing.end(),
                                                      layers* WindowCodeBoard::codeCount, channels};
inline constexpr Weights::Block Weights::windowBiases{windowScales.end(), windowScales.rows,
                                                      channels};
/// How much of the plane before is carried into a layer's plane: its own view's, and the other's.
inline constexpr Weights::Block Weights::residuals{windowBiases.end(), 2 * layers, channels};

inline constexpr Weights::Block Weights::hidden{residuals.end(), 2 * pools* channels, hiddenUnits};
inline constexpr Weights::Block Weights::hiddenBiases{hidden.end(), roleCount, hiddenUnits};
inline constexpr Weights::Block Weights::second{hiddenBiases.end(), hiddenUnits, hiddenUnits};
inline constexpr Weights::Block Weights::secondBiases{second.end(), 1, hiddenUnits};
/// These two have a row for each hidden layer.
inline constexpr Weights::Block Weights::value{secondBiases.end(), 2, hiddenUnits};
inline constexpr Weights::Block Weights::uncertainty{value.end(), 2, hiddenUnits};
/// From the first hidden layer to the vector whose product with a point's features is its policy.
inline constexpr Weights::Block Weights::policy{uncertainty.end(), hiddenUnits,
                                                2 * planes* channels};
inline constexpr Weights::Block Weights::policyBiases{policy.end(), 1, policy.columns};

} // namespace inarow::ai
