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

    /// The layers after the pool, with the channels turned to suit one side being on move.
    struct Head {
        static constexpr int weightUnit = 512;
        static constexpr int hiddenUnit = 256;
        /// An input of 1 to the hidden layer.
        static constexpr int poolUnit = Features::unit * Weights::poolDivisor;

        alignas(64) std::array<std::int32_t, Weights::channels * Weights::hiddenUnits> hidden;
        alignas(64) std::array<std::int32_t, Weights::hiddenUnits * Weights::channels> policy;
        std::array<std::int32_t, Weights::hiddenUnits> hiddenBias;
        std::array<std::int32_t, Weights::hiddenUnits> value;
        std::array<std::int32_t, Weights::channels> policyBias;
    };

    /// For a game of five.
    Network(const Weights& weights, const GameSpec& spec, Kernels kernels = Kernels::vectorised());

    /// With the standard weights, made on first use.
    static const Network& standard(const GameSpec& spec);

    const Kernels& kernels() const { return kernels_; }
    /// What each line code adds to its point's sums.
    const Features* table() const { return table_.data(); }
    /// The sums of a point with no stone in sight.
    const Features& bareSums() const { return bareSums_; }
    const Head& head(int mover) const { return heads_[mover]; }

private:
    Kernels kernels_;
    std::vector<Features> table_;
    Features bareSums_{};
    std::vector<Head> heads_;
};

} // namespace inarow::ai
