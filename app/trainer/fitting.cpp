#include "app/trainer/fitting.hpp"

#include "app/trainer/optimiser.hpp"

namespace inarow::trainer {
namespace {

using ai::Weights;

constexpr int batchSize = 512;

float rateAt(double done, double peak) {
    constexpr double warmUp = 0.03;
    return static_cast<float>(peak * std::min(done / warmUp, 1 - done));
}

} // namespace

Weights untrainedWeights(search::Random& random) {
    Weights weights;
    const auto scatter = [&](Weights::Block block, float middle, float reach) {
        for (float& number : weights.all(block))
            number = middle + reach * static_cast<float>(random.within(1000)) / 1000;
    };
    scatter(Weights::inputs, 0, 0.05F);
    scatter(Weights::thresholds, 0.05F, 0.05F);
    scatter(Weights::mixing, 0, 0.1F);
    scatter(Weights::windowScales, 0.5F, 0);
    scatter(Weights::residuals, 0, 0.3F);
    scatter(Weights::hidden, 0, 0.1F);
    scatter(Weights::second, 0, 0.2F);
    scatter(Weights::value, 0, 0.15F);
    scatter(Weights::policy, 0, 0.05F);
    scatter(Weights::policyBiases, 0, 0.3F);
    for (int row = 0; row < Weights::mixing.rows; ++row)
        weights.row(Weights::mixing, row)[row % Weights::channels] += 0.5F;
    for (int layer = 0; layer < Weights::layers; ++layer)
        std::fill_n(weights.row(Weights::residuals, 2 * layer), Weights::channels, 0.5F);
    return weights;
}

void fit(Weights& weights, std::span<const Sample> samples, std::int64_t draws, double peakRate,
         search::Random& random, const std::function<void(double)>& progress) {
    Gradient gradient(weights);
    Optimiser optimiser;
    Loss loss;
    for (std::int64_t drawn = 0; drawn < draws; drawn += batchSize) {
        std::array<const Sample*, batchSize> batch{};
        for (const Sample*& sample : batch)
            sample = &samples[random.next() % samples.size()];
        // Samples with the same rules share rows of the embedding, which then stay in the cache.
        std::ranges::stable_sort(batch, {}, &Sample::rules);
        for (const Sample* const sample : batch) {
            gradient.forward(*sample, loss);
            gradient.backward();
        }
        const double done = static_cast<double>(drawn) / static_cast<double>(draws);
        optimiser.step(weights, gradient.takeGradient(), batchSize, rateAt(done, peakRate));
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
