#include "engine/nnue/kernels.hpp"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nnue/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace inarow::ai::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Shorts = hn::CappedTag<std::int16_t, 32>;
using Ints = hn::CappedTag<std::int32_t, 16>;

HWY_INLINE hn::Vec<Shorts> load(const Features& features, std::size_t channel) {
    return hn::Load(Shorts(), &features.channels[channel]);
}

HWY_INLINE hn::Vec<Shorts> clip(hn::Vec<Shorts> sums) {
    return hn::Min(hn::Max(sums, hn::Zero(Shorts())), hn::Set(Shorts(), Features::top));
}

void shift(LineCodeBoard::Changes changes, int point, int sign, const Features* table,
           Features* sums, std::int32_t* pool) {
    // One move changes few enough points for the gain to fit in 16 bits.
    static_assert((8 * armLength + 1) * Features::top < 1 << 15);
    Features gains;
    for (std::size_t channel = 0; channel < Weights::channels; channel += hn::Lanes(Shorts())) {
        auto gain = hn::Mul(clip(load(sums[point], channel)),
                            hn::Set(Shorts(), static_cast<std::int16_t>(sign)));
        for (const LineCodeBoard::Change change : changes) {
            const auto before = load(sums[change.point], channel);
            const auto after = hn::Add(before, hn::Sub(load(table[change.after], channel),
                                                       load(table[change.before], channel)));
            hn::Store(after, Shorts(), &sums[change.point].channels[channel]);
            gain = hn::Add(gain, hn::Sub(clip(after), clip(before)));
        }
        hn::Store(gain, Shorts(), &gains.channels[channel]);
    }
    for (std::size_t channel = 0; channel < Weights::channels; channel += hn::Lanes(Ints())) {
        const auto gain = hn::PromoteTo(
            Ints(), hn::Load(hn::Rebind<std::int16_t, Ints>(), &gains.channels[channel]));
        hn::StoreU(hn::Add(hn::LoadU(Ints(), pool + channel), gain), Ints(), pool + channel);
    }
}

void multiply(std::span<const std::int32_t> inputs, const std::int32_t* matrix,
              std::span<std::int32_t> outputs) {
    const std::size_t lanes = hn::Lanes(Ints());
    // Two vectors at a time, so that each input is broadcast half as often.
    for (std::size_t first = 0; first < outputs.size(); first += 2 * lanes) {
        auto low = hn::LoadU(Ints(), &outputs[first]);
        auto high = hn::LoadU(Ints(), &outputs[first + lanes]);
        const std::int32_t* row = matrix + first;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const auto input = hn::Set(Ints(), inputs[index]);
            const std::int32_t* const weights = row + index * outputs.size();
            low = hn::Add(low, hn::Mul(input, hn::LoadU(Ints(), weights)));
            high = hn::Add(high, hn::Mul(input, hn::LoadU(Ints(), weights + lanes)));
        }
        hn::StoreU(low, Ints(), &outputs[first]);
        hn::StoreU(high, Ints(), &outputs[first + lanes]);
    }
}

void policy(std::span<const int> points, const Features* sums, const Features& weights,
            std::int32_t* products) {
    const hn::RepartitionToWide<Shorts> wide;
    const auto partsAt = [&](int point) HWY_ATTR {
        auto some = hn::Zero(wide);
        auto rest = hn::Zero(wide);
        for (std::size_t channel = 0; channel < Weights::channels; channel += hn::Lanes(Shorts()))
            some = hn::ReorderWidenMulAccumulate(wide, clip(load(sums[point], channel)),
                                                 load(weights, channel), some, rest);
        return hn::Add(some, rest);
    };
    std::size_t index = 0;
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR // Elsewhere a vector may not fit in an array.
    // Adding up a vector's lanes costs more than filling them, so points share that work: each
    // fold halves the lanes of two vectors, and joins what is left in one.
    const auto fold = [&](auto one, auto other) HWY_ATTR {
        return hn::Add(hn::ConcatEven(wide, other, one), hn::ConcatOdd(wide, other, one));
    };
    for (const std::size_t lanes = hn::Lanes(wide); index + lanes <= points.size();
         index += lanes) {
        std::array<decltype(partsAt(0)), 16> parts;
        for (std::size_t lane = 0; lane < lanes; ++lane)
            parts[lane] = partsAt(points[index + lane]);
        for (std::size_t left = lanes / 2; left > 0; left /= 2) {
            for (std::size_t pair = 0; pair < left; ++pair)
                parts[pair] = fold(parts[2 * pair], parts[2 * pair + 1]);
        }
        hn::StoreU(parts[0], wide, products + index);
    }
#endif
    for (; index < points.size(); ++index)
        products[index] = hn::GetLane(hn::SumOfLanes(wide, partsAt(points[index])));
}

Kernels kernels() {
    return {shift, multiply, policy};
}

} // namespace inarow::ai::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace inarow::ai {

HWY_EXPORT(kernels);

Kernels Kernels::vectorised() {
    return HWY_DYNAMIC_DISPATCH(kernels)();
}

std::vector<Kernels> Kernels::everyVectorised() {
    std::vector<Kernels> all;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        all.push_back(vectorised());
    }
    hwy::SetSupportedTargetsForTest(0);
    return all;
}

} // namespace inarow::ai
#endif
