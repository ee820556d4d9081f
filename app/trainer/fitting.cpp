#include "app/trainer/fitting.hpp"

#include <cmath>

namespace inarow::trainer {
namespace {

using ai::Weights;

constexpr int batchSize = 512;
/// Samples are drawn a few at a time from one game. They share most of their line codes, so the
/// later ones cost far less.
constexpr int runLength = 4;

/// Adam, with decay of the weights kept apart from the slopes (AdamW).
class Optimiser {
public:
    void step(Weights& weights, const Weights& slopes, float rate) {
        constexpr float decay = 0.05F;
        constexpr float top = Weights::topWeight;
        for (std::size_t index = 0; index < momentum_.size(); ++index) {
            const float slope = slopes.numbers()[index] / batchSize;
            // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
            momentum_[index] = 0.9F * momentum_[index] + 0.1F * slope + 1e-20F;
            power_[index] = 0.99F * power_[index] + 0.01F * slope * slope + 1e-20F;
            float& weight = weights.numbers()[index];
            weight -=
                rate * (momentum_[index] / (std::sqrt(power_[index]) + 1e-5F) + decay * weight);
            weight = std::min(std::max(weight, -top), top);
        }
        for (float& threshold : std::span(weights.row(Weights::thresholds), Weights::viewChannels))
            threshold = std::max(threshold, 0.0F);
    }

private:
    std::vector<float> momentum_ = Weights().numbers();
    std::vector<float> power_ = momentum_;
};

float rateAt(double done, double peak) {
    constexpr double warmUp = 0.03;
    return static_cast<float>(peak * std::min(done / warmUp, 1 - done));
}

} // namespace

Weights untrainedWeights(search::Random& random) {
    Weights weights;
    const auto scatter = [&](Weights::Block block, float reach) {
        for (float& number : std::span(weights.row(block), block.rows * block.columns))
            number = reach * static_cast<float>(random.within(1000)) / 1000;
    };
    scatter(Weights::inputs, 0.05F);
    scatter(Weights::hidden, 0.15F);
    scatter(Weights::value, 0.2F);
    scatter(Weights::policy, 0.05F);
    scatter(Weights::policyBias, 0.3F);
    std::fill_n(weights.row(Weights::thresholds), Weights::viewChannels, 0.1F);
    return weights;
}

void fit(Weights& weights, std::span<const Sample> samples, std::int64_t draws, double peakRate,
         search::Random& random, const std::function<void(double)>& progress) {
    Gradient gradient(weights);
    Optimiser optimiser;
    Loss loss;
    for (std::int64_t drawn = 0; drawn < draws; drawn += batchSize) {
        std::size_t index = 0;
        for (int count = 0; count < batchSize; ++count) {
            index = (count % runLength == 0 ? random.next() : index + 1) % samples.size();
            const Sample& sample = samples[index];
            gradient.forward(sample, loss);
            gradient.backward(sample);
        }
        const double done = static_cast<double>(drawn) / static_cast<double>(draws);
        optimiser.step(weights, gradient.takeGradient(), rateAt(done, peakRate));
        progress(done);
    }
}

Loss examine(const Weights& weights, std::span<const Sample> samples) {
    Gradient gradient(weights);
    Loss loss;
    for (const Sample& sample : samples)
        gradient.forward(sample, loss);
    return loss;
}

} // namespace inarow::trainer
