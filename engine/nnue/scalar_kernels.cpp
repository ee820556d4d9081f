#include "engine/nnue/kernels.hpp"

#include <cmath>

namespace inarow::ai {
namespace {

/// Returns by how much the feature has changed.
int setFeature(Plane& plane, int index, int channel, int unclipped) {
    std::int16_t& feature = plane.features[index][channel];
    const int change = std::clamp<int>(unclipped, 0, Channels::top) - feature;
    feature = static_cast<std::int16_t>(feature + change);
    plane.pool[channel] += change;
    return change;
}

int addToSum(Plane& plane, int point, int channel, int term) {
    std::int16_t& sum = plane.sums[point][channel];
    return sum = static_cast<std::int16_t>(sum + term);
}

void shiftPlainly(LineCodeBoard::Changes changes, int point, int offset, const Embedding* table,
                  std::array<SideView, 2>& views) {
    for (int index = 0; index < 2 * Weights::embeddingPlanes; ++index) {
        const int side = index / Weights::embeddingPlanes;
        const int part = index % Weights::embeddingPlanes;
        Plane& plane = views[side][part];
        for (int channel = 0; channel < Weights::channels; ++channel) {
            setFeature(plane, point, channel, addToSum(plane, point, channel, offset));
            for (const auto [other, before, after] : changes) {
                const int term =
                    table[after][side][part][channel] - table[before][side][part][channel];
                setFeature(plane, other, channel, addToSum(plane, other, channel, term));
            }
        }
    }
}

void passMessagesPlainly(std::span<const int> windows, const WindowCodeBoard& board, int side,
                         const Layer& layer, const Plane& from, Plane& through, Plane& to) {
    for (const int window : windows) {
        const auto forEachPoint = [&](auto visit) {
            for (int steps = -WindowCodeBoard::reach; steps <= WindowCodeBoard::reach; ++steps)
                visit(WindowCodeBoard::middleOf(window) + steps * board.strideOf(window));
        };
        std::array<int, Weights::channels> inputs{};
        for (int input = 0; input < Weights::channels; ++input)
            forEachPoint([&](int point) { inputs[input] += from.features[point][input]; });
        const Layer::Matrix& matrix = layer.matrices[board.code(side, window)];
        for (int output = 0; output < Weights::channels; ++output) {
            int sum = matrix.biases[output % 2][output / 2];
            for (int input = 0; input < Weights::channels; ++input)
                sum += inputs[input] * Layer::Matrix::weight(matrix, input, output);
            const int change = setFeature(through, window, output, sum >> Layer::weightBits);
            forEachPoint([&](int point) { addToSum(to, point, output, change); });
        }
    }
}

void receivePlainly(std::span<const int> points, const Layer& layer, int plane,
                    std::array<SideView, 2>& views) {
    static_assert(Layer::residualUnit == Weights::messageDivisor << 11);
    for (int side = 0; side < 2; ++side) {
        Plane& to = views[side][plane];
        for (const int point : points) {
            for (int channel = 0; channel < Weights::channels; ++channel) {
                int sum = to.sums[point][channel];
                for (int view = 0; view < 2; ++view)
                    sum += views[side ^ view][plane - 1].features[point][channel] *
                               layer.residuals[view][channel] >>
                           11;
                setFeature(to, point, channel, sum / Weights::messageDivisor);
            }
        }
    }
}

void squashPlainly(const SideView& view, std::int16_t* inputs) {
    for (const Plane& plane : view) {
        for (const std::int32_t pool : plane.pool) {
            // IEEE 754 fixes every bit of a square root.
            const int square =
                (std::min(pool, Kernels::topPool) + Kernels::poolFloor) * Kernels::poolFactor;
            *inputs++ = static_cast<std::int16_t>(
                std::lrint(std::sqrt(static_cast<float>(square))) - Kernels::rootOfFloor);
        }
    }
}

void multiplyPlainly(std::span<const std::int16_t> inputs, const Dense& layer,
                     std::int16_t* outputs) {
    for (std::size_t output = 0; output < layer.biases.size(); ++output) {
        int sum = layer.biases[output];
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            const std::size_t index = (input / 2 * layer.biases.size() + output) * 2 + input % 2;
            sum +=
                inputs[input] * layer.weights[index / Weights::channels][index % Weights::channels];
        }
        outputs[output] = static_cast<std::int16_t>(
            std::clamp<int>(sum >> Dense::weightBits, layer.lowest, layer.highest));
    }
}

void weighPlainly(std::span<const int> points, const SideView& mover, const SideView& other,
                  const std::int16_t* weights, std::int32_t* products) {
    for (const int point : points) {
        std::int32_t product = 0;
        const std::int16_t* weight = weights;
        for (const SideView* const view : {&mover, &other}) {
            for (const Plane& plane : std::span(*view).first(Weights::planes)) {
                for (const std::int16_t feature : plane.features[point])
                    product += feature * *weight++;
            }
        }
        *products++ = product;
    }
}

} // namespace

Kernels Kernels::scalar() {
    return {shiftPlainly,  passMessagesPlainly, receivePlainly,
            squashPlainly, multiplyPlainly,     weighPlainly};
}

} // namespace inarow::ai
