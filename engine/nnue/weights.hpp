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
/// way of the side's live windows. The heads see the features of both views, the mover's first.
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

    /// A matrix among the numbers.
    struct Block {
        int first;
        int rows;
        int columns;

        constexpr int end() const { return first + rows * columns; }
    };
    static const Block inputs, thresholds, mixing, windowScales, windowBiases, residuals, hidden,
        hiddenBiases, second, secondBiases, value, policy, policyBiases;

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

/// For each layer: a matrix for the sum of a window's points, and then a scale and a bias by its
/// code.
inline constexpr Weights::Block Weights::mixing{thresholds.end(), layers* channels, channels};
inline constexpr Weights::Block Weights::windowScales{mixing.end(),
                                                      layers* WindowCodeBoard::codeCount, channels};
inline constexpr Weights::Block Weights::windowBiases{windowScales.end(), windowScales.rows,
                                                      channels};
/// How much of the plane before is carried into a layer's plane.
inline constexpr Weights::Block Weights::residuals{windowBiases.end(), layers, channels};

inline constexpr Weights::Block Weights::hidden{residuals.end(), 2 * pools* channels, hiddenUnits};
inline constexpr Weights::Block Weights::hiddenBiases{hidden.end(), roleCount, hiddenUnits};
inline constexpr Weights::Block Weights::second{hiddenBiases.end(), hiddenUnits, hiddenUnits};
inline constexpr Weights::Block Weights::secondBiases{second.end(), 1, hiddenUnits};
/// A row for each hidden layer.
inline constexpr Weights::Block Weights::value{secondBiases.end(), 2, hiddenUnits};
/// From the first hidden layer to the vector whose product with a point's features is its policy.
inline constexpr Weights::Block Weights::policy{value.end(), hiddenUnits, 2 * planes* channels};
inline constexpr Weights::Block Weights::policyBiases{policy.end(), 1, policy.columns};

} // namespace inarow::ai
