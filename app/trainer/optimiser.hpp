#pragma once

#include "engine/nnue/weights.hpp"

namespace inarow::trainer {

/// Moves weights against their slopes: by Muon in the matrices that mix channels or units, whose
/// inputs are much alike, and by AdamW in the rest.
class Optimiser {
public:
    /// The slopes are the sum over so many samples.
    void step(ai::Weights& weights, const ai::Weights& slopes, int samples, float rate);

private:
    ai::Weights momentum_;
    ai::Weights power_;
};

} // namespace inarow::trainer
