#pragma once

#include "engine/nnue/line_code_board.hpp"
#include "engine/nnue/weights.hpp"

namespace inarow::ai {

/// A number for each channel of a plane.
struct alignas(32) Channels : std::array<std::int16_t, Weights::channels> {
    /// A feature of 1.
    static constexpr int unit = 128;
    static constexpr auto top = static_cast<std::int16_t>(Weights::topFeature * unit);
    /// Added to the sums of a point with a stone on it, it outweighs all else and leaves no
    /// feature.
    static constexpr int occupied = -20'000;
};

/// Features of each point or each window, with their total.
struct Plane {
    /// What the features of points are made from.
    std::vector<Channels> sums;
    std::vector<Channels> features;
    alignas(32) std::array<std::int32_t, Weights::channels> pool{};
};

/// One side's planes of points, and then those of windows.
using SideView = std::array<Plane, Weights::pools>;

/// What a line code adds to its point's sums, in Black's view and in White's.
struct alignas(64) Embedding : std::array<std::array<Channels, Weights::embeddingPlanes>, 2> {};

/// A layer of message passing.
struct Layer {
    static constexpr int weightBits = 12;
    static constexpr int residualUnit = 8192;

    /// Laid out so that 32-bit lanes make the even outputs in one vector and the odd in another.
    struct Matrix {
        std::array<std::array<Channels, 2>, Weights::channels / 2> weights;
        std::array<std::array<std::int32_t, Weights::channels / 2>, 2> biases;

        static auto& weight(auto& matrix, int input, int output) {
            return matrix.weights[input / 2][output % 2][output / 2 * 2 + input % 2];
        }
    };

    /// By a window's code, whose scales they include. All zero where a window takes no part.
    std::array<Matrix, WindowCodeBoard::codeCount> matrices;
    /// For the view's own plane before, and for the other view's.
    std::array<Channels, 2> residuals;
};

/// A fully connected layer whose inputs and outputs have the same unit.
struct Dense {
    static constexpr int unit = 256;
    static constexpr int weightBits = 10;

    /// For each pair of inputs, the pair of weights of each output. Those come in multiples of 32.
    std::vector<Channels> weights;
    std::vector<std::int32_t> biases;
    std::int16_t lowest = 0;
    std::int16_t highest = 0;
};

/// The network's inner loops. Their results are exact, so every processor plays the same game.
/// Those that change features keep the pools too.
struct Kernels {
    static constexpr int topPool = static_cast<int>(Weights::topPool) * Channels::unit;
    static constexpr int poolFloor = Weights::poolFloor * Channels::unit;
    static constexpr int poolFactor =
        Dense::unit * Dense::unit / (Weights::poolDivisor * Channels::unit);
    static constexpr int rootOfFloor = Dense::unit / 2;
    static_assert(rootOfFloor * rootOfFloor == poolFloor * poolFactor);

    /// Moves each changed point's sums from one row of the table to another, and adds the offset
    /// to those of the stone's own point.
    void (*shift)(LineCodeBoard::Changes changes, int point, int offset, const Embedding* table,
                  std::array<SideView, 2>& views);
    /// Works out windows from the features of their points, and passes the change to the sums of
    /// the same points in the next plane.
    void (*passMessages)(std::span<const int> windows, const WindowCodeBoard& board, int side,
                         const Layer& layer, const Plane& from, Plane& through, Plane& to);
    /// Works out a plane of points in both views, once their messages have come.
    void (*receive)(std::span<const int> points, const Layer& layer, int plane,
                    std::array<SideView, 2>& views);
    /// A view's pools, as the heads take them.
    void (*squash)(const SideView& view, std::int16_t* inputs);
    void (*multiply)(std::span<const std::int16_t> inputs, const Dense& layer,
                     std::int16_t* outputs);
    /// The product of each point's features, the mover's first, with the weights.
    void (*policy)(std::span<const int> points, const SideView& mover, const SideView& other,
                   const std::int16_t* weights, std::int32_t* products);

    /// With the widest vector instructions that this processor has.
    static Kernels vectorised();
    /// One for each instruction set that this processor has, so that all can be tested.
    static std::vector<Kernels> everyVectorised();
    /// The plain twin, which says what the vector code must do.
    static Kernels scalar();
};

} // namespace inarow::ai
