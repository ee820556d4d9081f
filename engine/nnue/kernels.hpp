#pragma once

#include "engine/nnue/line_code_board.hpp"
#include "engine/nnue/weights.hpp"

namespace inarow::ai {

/// A number for each channel: Black's view first, and then White's.
struct alignas(64) Features {
    /// A feature of 1.
    static constexpr int unit = 128;
    static constexpr auto top = static_cast<std::int16_t>(Weights::topFeature * unit);

    std::array<std::int16_t, Weights::channels> channels;
};

/// The network's inner loops. They are all in integers, so every processor plays the same game.
struct Kernels {
    /// A stone goes on a point (`sign` -1) or comes off it (+1). Moves each changed point's sums
    /// from one row of the table to another, and keeps `pool` the total of the clipped sums.
    void (*shift)(LineCodeBoard::Changes changes, int point, int sign, const Features* table,
                  Features* sums, std::int32_t* pool);
    /// Adds to each output the inputs times its column of the matrix. The outputs come in
    /// multiples of 32.
    void (*multiply)(std::span<const std::int32_t> inputs, const std::int32_t* matrix,
                     std::span<std::int32_t> outputs);
    /// The product of each point's clipped sums with the weights.
    void (*policy)(std::span<const int> points, const Features* sums, const Features& weights,
                   std::int32_t* products);

    /// With the widest vector instructions that this processor has.
    static Kernels vectorised();
    /// One for each instruction set that this processor has, so that all can be tested.
    static std::vector<Kernels> everyVectorised();
    /// The plain twin, which says what the vector code must do.
    static Kernels scalar();
};

} // namespace inarow::ai
