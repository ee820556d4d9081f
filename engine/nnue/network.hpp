#pragma once

#include "engine/nnue/kernels.hpp"

namespace inarow::ai {

/// The weights as integers, laid out for one rule set. It never changes, so threads may share it.
class Network {
public:
    /// So many points of score multiply the odds of winning by e.
    static constexpr int scoreScale = 240;
    /// So many points of policy multiply the odds that a move is the best by e.
    static constexpr int policyScale = 64;

    /// A weight for each unit of both hidden layers.
    using Output = std::array<std::int16_t, 2 * Weights::hiddenUnits>;
    /// The layers after the pools.
    struct Heads {
        /// By the side on move, whose role decides the biases.
        std::array<Dense, 2> hidden;
        Dense second;
        Dense policy;
        Output value;
        Output uncertainty;
    };

    /// For a game of five.
    Network(const Weights& weights, const GameSpec& spec, Kernels kernels = Kernels::vectorised());

    /// With the standard weights, made on first use.
    static const Network& standard(const GameSpec& spec);

    const Kernels& kernels() const { return kernels_; }
    /// By line code.
    const Embedding* table() const { return table_.data(); }
    /// The sums of a point with no stone in sight.
    const Channels& bareSums(int plane) const { return bareSums_[plane]; }
    const Layer& layer(int index) const { return layers_[index]; }
    const Heads& heads() const { return heads_; }

private:
    Kernels kernels_;
    std::vector<Embedding> table_;
    std::array<Channels, Weights::planes> bareSums_{};
    std::vector<Layer> layers_;
    Heads heads_{};
};

} // namespace inarow::ai
