#include "engine/nnue/network.hpp"

#include "engine/patterns/once_per_rule.hpp"

#include <cmath>

namespace inarow::ai {
namespace {

int scaled(float number, int unit) {
    const float exact = number * static_cast<float>(unit);
    return static_cast<int>(exact + std::copysign(0.5F, exact));
}

Network::Head headFor(const Weights& weights, int mover, Role role) {
    using Head = Network::Head;
    Head head{};
    for (int unit = 0; unit < Weights::hiddenUnits; ++unit) {
        head.hiddenBias[unit] =
            scaled(weights.row(Weights::hiddenBiases, static_cast<int>(role))[unit],
                   Head::poolUnit * Head::weightUnit);
        head.value[unit] = scaled(weights.row(Weights::value)[unit], Head::weightUnit);
    }
    for (int channel = 0; channel < Weights::channels; ++channel) {
        // The weights put the mover's view first, and the sums put Black's.
        const int learned = (channel + mover * Weights::viewChannels) % Weights::channels;
        head.policyBias[channel] =
            scaled(weights.row(Weights::policyBias)[learned], Head::hiddenUnit * Head::weightUnit);
        for (int unit = 0; unit < Weights::hiddenUnits; ++unit) {
            head.hidden[channel * Weights::hiddenUnits + unit] =
                scaled(weights.row(Weights::hidden, learned)[unit], Head::weightUnit);
            head.policy[unit * Weights::channels + channel] =
                scaled(weights.row(Weights::policy, unit)[learned], Head::weightUnit);
        }
    }
    return head;
}

void fillView(const Weights& weights, const InputFeatures::List& inputs, std::int16_t* view) {
    std::array<float, Weights::viewChannels> sums{};
    for (const int input : inputs) {
        const float* const vector = weights.row(Weights::inputs, input);
        for (int channel = 0; channel < Weights::viewChannels; ++channel)
            sums[channel] += vector[channel];
    }
    for (const float sum : sums)
        *view++ = static_cast<std::int16_t>(scaled(sum, Features::unit));
}

} // namespace

Network::Network(const Weights& weights, const GameSpec& spec, Kernels kernels)
    : kernels_(kernels), table_(lineCodeCount) {
    for (int side = 0; side < 2; ++side) {
        const InputFeatures inputs(spec, colourAt(side));
        const int view = side * Weights::viewChannels;
        for (LineCode lineCode = 0; lineCode < lineCodeCount; ++lineCode) {
            if (!isBare(lineCode))
                fillView(weights, inputs.of(lineCode), &table_[lineCode].channels[view]);
        }
        for (int channel = 0; channel < Weights::viewChannels; ++channel)
            bareSums_.channels[view + channel] = static_cast<std::int16_t>(
                -scaled(weights.row(Weights::thresholds)[channel], Features::unit));
        heads_.push_back(headFor(weights, side, roleOf(spec, colourAt(side))));
    }
}

const Network& Network::standard(const GameSpec& spec) {
    return oncePerRule(spec,
                       [](const GameSpec& rule) { return Network(Weights::standard(rule), rule); });
}

} // namespace inarow::ai
