#pragma once

#include "app/trainer/gradient.hpp"
#include "engine/search/random.hpp"

#include <functional>
#include <span>

namespace inarow::trainer {

/// Small random weights, to start from.
ai::Weights untrainedWeights(search::Random& random);

/// Improves the weights on so many samples, drawn at random. It reports the part done now and then.
/// The rate of learning rises quickly to its peak, and then falls evenly to nothing.
void fit(ai::Weights& weights, std::span<const Sample> samples, std::int64_t draws, double peakRate,
         search::Random& random, const std::function<void(double)>& progress);

Loss examine(const ai::Weights& weights, std::span<const Sample> samples);

} // namespace inarow::trainer
