#include "engine/nnue/kernels.hpp"

namespace inarow::ai {
namespace {

int clipped(int sum) {
    return std::clamp<int>(sum, 0, Features::top);
}

void shiftPlainly(LineCodeBoard::Changes changes, int point, int sign, const Features* table,
                  Features* sums, std::int32_t* pool) {
    for (int channel = 0; channel < Weights::channels; ++channel)
        pool[channel] += sign * clipped(sums[point].channels[channel]);
    for (const LineCodeBoard::Change& change : changes) {
        for (int channel = 0; channel < Weights::channels; ++channel) {
            std::int16_t& sum = sums[change.point].channels[channel];
            pool[channel] -= clipped(sum);
            sum = static_cast<std::int16_t>(sum + table[change.after].channels[channel] -
                                            table[change.before].channels[channel]);
            pool[channel] += clipped(sum);
        }
    }
}

void multiplyPlainly(std::span<const std::int32_t> inputs, const std::int32_t* matrix,
                     std::span<std::int32_t> outputs) {
    for (const std::int32_t input : inputs) {
        for (std::int32_t& output : outputs)
            output += input * *matrix++;
    }
}

void weighPlainly(std::span<const int> points, const Features* sums, const Features& weights,
                  std::int32_t* products) {
    for (const int point : points) {
        std::int32_t product = 0;
        for (int channel = 0; channel < Weights::channels; ++channel)
            product += clipped(sums[point].channels[channel]) * weights.channels[channel];
        *products++ = product;
    }
}

} // namespace

Kernels Kernels::scalar() {
    return {shiftPlainly, multiplyPlainly, weighPlainly};
}

} // namespace inarow::ai
