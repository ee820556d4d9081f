#include "engine/nnue/network.hpp"

#include "engine/patterns/once_per_rule.hpp"

#include <cmath>

namespace inarow::ai {
namespace {

int scaled(float number, int unit) {
    const float exact = number * static_cast<float>(unit);
    return static_cast<int>(exact + std::copysign(0.5F, exact));
}

std::int16_t scaledShort(float number, int unit) {
    return static_cast<std::int16_t>(scaled(number, unit));
}

void embed(const Weights& weights, const InputFeatures::List& inputs,
           Embedding::value_type& planes) {
    std::array<float, Weights::inputs.columns> sums{};
    for (const int input : inputs) {
        const float* const vector = weights.row(Weights::inputs, input);
        for (std::size_t index = 0; index < sums.size(); ++index)
            sums[index] += vector[index];
    }
    const float* sum = sums.data();
    for (Channels& plane : planes) {
        for (std::int16_t& channel : plane)
            channel = scaledShort(*sum++, Channels::unit);
    }
}

Layer layerOf(const Weights& weights, int index) {
    constexpr int unit = 1 << Layer::weightBits;
    Layer layer{};
    for (int output = 0; output < Weights::channels; ++output) {
        const auto at = [&](Weights::Block block, int row) {
            return weights.row(block, row)[output];
        };
        for (int view = 0; view < 2; ++view)
            layer.residuals[view][output] =
                scaledShort(at(Weights::residuals, 2 * index + view), Layer::residualUnit);
        for (int code = 1; code < WindowCodeBoard::codeCount; ++code) {
            const bool several = WindowCodeBoard::holdsSeveral(code);
            if (!Weights::takesPart(index, several))
                continue;
            Layer::Matrix& matrix = layer.matrices[code];
            const int row = Weights::windowRow(index, code);
            matrix.biases[output % 2][output / 2] =
                scaled(at(Weights::windowBiases, row), Channels::unit * unit) + unit / 2;
            for (int input = 0; input < Weights::channels; ++input)
                Layer::Matrix::weight(matrix, input, output) =
                    scaledShort(at(Weights::windowScales, row) *
                                    at(Weights::mixing, Weights::mixingRow(index, several) + input),
                                unit);
        }
    }
    return layer;
}

Dense denseOf(const Weights& weights, Weights::Block matrix, const float* biases, float lowest,
              float highest) {
    constexpr int unit = 1 << Dense::weightBits;
    Dense dense{std::vector<Channels>(matrix.rows * matrix.columns / Weights::channels),
                {},
                scaledShort(lowest, Dense::unit),
                scaledShort(highest, Dense::unit)};
    for (int output = 0; output < matrix.columns; ++output) {
        dense.biases.push_back(scaled(biases[output], Dense::unit * unit) + unit / 2);
        for (int input = 0; input < matrix.rows; ++input) {
            const int index = (input / 2 * matrix.columns + output) * 2 + input % 2;
            dense.weights[index / Weights::channels][index % Weights::channels] =
                scaledShort(weights.row(matrix, input)[output], unit);
        }
    }
    return dense;
}

Network::Output outputOf(std::span<const float> weights) {
    Network::Output output{};
    std::ranges::transform(weights, output.begin(), [](float weight) {
        return scaledShort(weight, 1 << Dense::weightBits);
    });
    return output;
}

Network::Heads headsOf(const Weights& weights, const GameSpec& spec) {
    const auto hiddenFor = [&](Colour mover) {
        const auto role = static_cast<int>(roleOf(spec, mover));
        return denseOf(weights, Weights::hidden, weights.row(Weights::hiddenBiases, role), 0,
                       Weights::topHidden);
    };
    return {{hiddenFor(Colour::Black), hiddenFor(Colour::White)},
            denseOf(weights, Weights::second, weights.row(Weights::secondBiases), 0,
                    Weights::topHidden),
            denseOf(weights, Weights::policy, weights.row(Weights::policyBiases),
                    -Weights::topPolicy, Weights::topPolicy),
            outputOf(weights.all(Weights::value)),
            outputOf(weights.all(Weights::uncertainty))};
}

} // namespace

Network::Network(const Weights& weights, const GameSpec& spec, Kernels kernels)
    : kernels_(kernels), table_(lineCodeCount), heads_(headsOf(weights, spec)) {
    for (int side = 0; side < 2; ++side) {
        const InputFeatures inputs(spec, colourAt(side));
        for (LineCode lineCode = 0; lineCode < lineCodeCount; ++lineCode) {
            if (!isBare(lineCode))
                embed(weights, inputs.of(lineCode), table_[lineCode][side]);
        }
    }
    for (int plane = 0; plane < Weights::planes; ++plane) {
        // Messages are divided when they are received, and half the divisor rounds the result.
        const int divisor = plane < Weights::embeddingPlanes ? 1 : Weights::messageDivisor;
        for (int channel = 0; channel < Weights::channels; ++channel)
            bareSums_[plane][channel] = static_cast<std::int16_t>(
                divisor / 2 -
                scaled(weights.row(Weights::thresholds, plane)[channel], Channels::unit * divisor));
    }
    for (int index = 0; index < Weights::layers; ++index)
        layers_.push_back(layerOf(weights, index));
}

const Network& Network::standard(const GameSpec& spec) {
    return oncePerRule(spec,
                       [](const GameSpec& rule) { return Network(Weights::standard(rule), rule); });
}

} // namespace inarow::ai
