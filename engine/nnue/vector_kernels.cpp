#include "engine/nnue/kernels.hpp"

#include <cstring>

// Vectors whose size is not known to the compiler cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// Without it, Highway 1.0.3 does not compile with -march=native where these instructions exist.
#define HWY_WANT_AVX3_DL
// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/nnue/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace inarow::ai::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR // One lane cannot hold a pair of numbers.

Kernels kernels() {
    return Kernels::scalar();
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Shorts = hn::CappedTag<std::int16_t, Weights::channels>;
using Ints = hn::RepartitionToWide<Shorts>;
using HalfShorts = hn::Rebind<std::int16_t, Ints>;
using ShortVector = hn::Vec<Shorts>;
using IntVector = hn::Vec<Ints>;

/// So many changes of a feature fit in 16 bits.
constexpr std::size_t mostChanges = 32767 / Channels::top;

HWY_INLINE ShortVector load(const Channels& channels, std::size_t first) {
    return hn::Load(Shorts(), &channels[first]);
}

HWY_INLINE ShortVector add(Channels& channels, std::size_t first, ShortVector terms) {
    const ShortVector sums = hn::Add(load(channels, first), terms);
    hn::Store(sums, Shorts(), &channels[first]);
    return sums;
}

/// Returns the change.
HWY_INLINE ShortVector replace(Channels& channels, std::size_t first, ShortVector after) {
    const ShortVector before = load(channels, first);
    hn::Store(after, Shorts(), &channels[first]);
    return hn::Sub(after, before);
}

HWY_INLINE ShortVector clip(ShortVector sums) {
    return hn::Clamp(sums, hn::Zero(Shorts()), hn::Set(Shorts(), Channels::top));
}

HWY_INLINE void addToPool(Plane& plane, std::size_t first, ShortVector gain) {
    const auto addHalf = [&](std::size_t channel, hn::Vec<HalfShorts> half) HWY_ATTR {
        std::int32_t* const pool = &plane.pool[channel];
        hn::Store(hn::Add(hn::Load(Ints(), pool), hn::PromoteTo(Ints(), half)), Ints(), pool);
    };
    addHalf(first, hn::LowerHalf(HalfShorts(), gain));
    addHalf(first + hn::Lanes(Ints()), hn::UpperHalf(HalfShorts(), gain));
}

/// Takes a list in parts so short that their changes can be added up in 16 bits.
template <typename Visit>
HWY_INLINE void forEachBatch(std::span<const int> list, Visit visit) {
    for (std::size_t first = 0; first < list.size(); first += mostChanges)
        visit(list.subspan(first, std::min(list.size() - first, mostChanges)));
}

/// Adds to each lane the products of its pair of numbers.
HWY_INLINE IntVector addProducts(IntVector sums, ShortVector one, ShortVector other) {
    IntVector rest = hn::Zero(Ints());
    const IntVector some =
        hn::ReorderWidenMulAccumulate(Ints(), one, other, hn::Zero(Ints()), rest);
    return hn::Add(sums, hn::RearrangeToOddPlusEven(some, rest));
}

HWY_INLINE ShortVector broadcastPair(const std::int16_t* numbers) {
    std::int32_t pair = 0;
    std::memcpy(&pair, numbers, sizeof pair);
    return hn::BitCast(Shorts(), hn::Set(Ints(), pair));
}

void shift(LineCodeBoard::Changes changes, int point, int offset, const Embedding* table,
           std::array<SideView, 2>& views) {
    static_assert(8 * armLength + 1 <= mostChanges && Weights::embeddingPlanes == 2);
    for (int side = 0; side < 2; ++side) {
        SideView& view = views[side];
        const std::array sums{view[0].sums.data(), view[1].sums.data()};
        const std::array features{view[0].features.data(), view[1].features.data()};
        for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Shorts())) {
            const auto addAt = [&](int plane, int index, ShortVector terms) HWY_ATTR {
                return replace(features[plane][index], first,
                               clip(add(sums[plane][index], first, terms)));
            };
            const auto apply = [&](int plane, LineCodeBoard::Change change) HWY_ATTR {
                return addAt(plane, change.point,
                             hn::Sub(load(table[change.after][side][plane], first),
                                     load(table[change.before][side][plane], first)));
            };
            const ShortVector offsets = hn::Set(Shorts(), static_cast<std::int16_t>(offset));
            ShortVector gain = addAt(0, point, offsets);
            ShortVector nextGain = addAt(1, point, offsets);
            for (const LineCodeBoard::Change change : changes) {
                gain = hn::Add(gain, apply(0, change));
                nextGain = hn::Add(nextGain, apply(1, change));
            }
            addToPool(view[0], first, gain);
            addToPool(view[1], first, nextGain);
        }
    }
}

HWY_INLINE ShortVector mix(const Channels& inputs, const Layer::Matrix& matrix, std::size_t first) {
    IntVector even = hn::Load(Ints(), &matrix.biases[0][first / 2]);
    IntVector odd = hn::Load(Ints(), &matrix.biases[1][first / 2]);
    for (std::size_t pair = 0; pair < Weights::channels / 2; ++pair) {
        const ShortVector both = broadcastPair(&inputs[2 * pair]);
        even = addProducts(even, both, load(matrix.weights[pair][0], first));
        odd = addProducts(odd, both, load(matrix.weights[pair][1], first));
    }
    const auto features = [](IntVector sums) HWY_ATTR {
        return hn::Clamp(hn::ShiftRight<Layer::weightBits>(sums), hn::Zero(Ints()),
                         hn::Set(Ints(), Channels::top));
    };
    return hn::BitCast(Shorts(), hn::Or(features(even), hn::ShiftLeft<16>(features(odd))));
}

void passMessages(std::span<const int> windows, const WindowCodeBoard& board, int side,
                  const Layer& layer, const Plane& from, Plane& through, Plane& to) {
    const Channels* const sources = from.features.data();
    Channels* const features = through.features.data();
    Channels* const targets = to.sums.data();
    // A window's inputs are read back two at a time, which is slow just after they were written.
    // So those of many windows are gathered before any is used.
    std::array<Channels, mostChanges> inputs;
    forEachBatch(windows, [&](std::span<const int> some) HWY_ATTR {
        Channels* input = inputs.data();
        for (const int window : some) {
            const Channels* const middle = sources + WindowCodeBoard::middleOf(window);
            const std::ptrdiff_t stride = board.strideOf(window);
            for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Shorts())) {
                ShortVector sum = load(*middle, first);
                for (const std::ptrdiff_t steps : {-2, -1, 1, 2})
                    sum = hn::Add(sum, load(middle[steps * stride], first));
                hn::Store(sum, Shorts(), &(*input)[first]);
            }
            ++input;
        }
        for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Shorts())) {
            ShortVector gain = hn::Zero(Shorts());
            input = inputs.data();
            for (const int window : some) {
                const ShortVector mixed =
                    mix(*input++, layer.matrices[board.code(side, window)], first);
                const ShortVector change = replace(features[window], first, mixed);
                Channels* const middle = targets + WindowCodeBoard::middleOf(window);
                const std::ptrdiff_t stride = board.strideOf(window);
                for (std::ptrdiff_t steps = -2; steps <= 2; ++steps)
                    add(middle[steps * stride], first, change);
                gain = hn::Add(gain, change);
            }
            addToPool(through, first, gain);
        }
    });
}

void receive(std::span<const int> points, const Layer& layer, int plane,
             std::array<SideView, 2>& views) {
    static_assert(Weights::messageDivisor == 4 && Layer::residualUnit << 5 == 4 << 16);
    const std::array sources{views[0][plane - 1].features.data(),
                             views[1][plane - 1].features.data()};
    const std::array sums{views[0][plane].sums.data(), views[1][plane].sums.data()};
    const std::array features{views[0][plane].features.data(), views[1][plane].features.data()};
    forEachBatch(points, [&](std::span<const int> some) HWY_ATTR {
        for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Shorts())) {
            const ShortVector ownShare = load(layer.residuals[0], first);
            const ShortVector otherShare = load(layer.residuals[1], first);
            const auto update = [&](int side, int point, ShortVector own,
                                    ShortVector other) HWY_ATTR {
                const ShortVector carried =
                    hn::Add(hn::MulHigh(own, ownShare), hn::MulHigh(other, otherShare));
                const ShortVector sum = hn::Add(carried, load(sums[side][point], first));
                return replace(features[side][point], first, clip(hn::ShiftRight<2>(sum)));
            };
            ShortVector blackGain = hn::Zero(Shorts());
            ShortVector whiteGain = blackGain;
            for (const int point : some) {
                const ShortVector black = hn::ShiftLeft<5>(load(sources[0][point], first));
                const ShortVector white = hn::ShiftLeft<5>(load(sources[1][point], first));
                blackGain = hn::Add(blackGain, update(0, point, black, white));
                whiteGain = hn::Add(whiteGain, update(1, point, white, black));
            }
            addToPool(views[0][plane], first, blackGain);
            addToPool(views[1][plane], first, whiteGain);
        }
    });
}

void squash(const SideView& view, std::int16_t* inputs) {
    const hn::RebindToFloat<Ints> floats;
    for (const Plane& plane : view) {
        for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Ints())) {
            const IntVector pool =
                hn::Min(hn::Load(Ints(), &plane.pool[first]), hn::Set(Ints(), Kernels::topPool));
            const IntVector square = hn::Mul(hn::Add(pool, hn::Set(Ints(), Kernels::poolFloor)),
                                             hn::Set(Ints(), Kernels::poolFactor));
            const IntVector root = hn::NearestInt(hn::Sqrt(hn::ConvertTo(floats, square)));
            hn::StoreU(
                hn::DemoteTo(HalfShorts(), hn::Sub(root, hn::Set(Ints(), Kernels::rootOfFloor))),
                HalfShorts(), inputs + first);
        }
        inputs += Weights::channels;
    }
}

void multiply(std::span<const std::int16_t> inputs, const Dense& layer, std::int16_t* outputs) {
    const std::size_t lanes = hn::Lanes(Ints());
    const std::size_t count = layer.biases.size();
    // Four vectors at a time, so that each input is broadcast less often.
    for (std::size_t first = 0; first < count; first += 4 * lanes) {
        const auto biases = [&](std::size_t part) HWY_ATTR {
            return hn::LoadU(Ints(), &layer.biases[first + part * lanes]);
        };
        std::array<IntVector, 4> sums{biases(0), biases(1), biases(2), biases(3)};
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            const Channels* const row =
                &layer.weights[(input * count + 2 * first) / Weights::channels];
            const ShortVector both = broadcastPair(&inputs[input]);
            for (std::size_t part = 0; part < sums.size(); ++part) {
                const std::size_t index = 2 * part * lanes;
                sums[part] =
                    addProducts(sums[part], both,
                                load(row[index / Weights::channels], index % Weights::channels));
            }
        }
        for (std::size_t part = 0; part < sums.size(); ++part) {
            const IntVector clipped =
                hn::Clamp(hn::ShiftRight<Dense::weightBits>(sums[part]),
                          hn::Set(Ints(), layer.lowest), hn::Set(Ints(), layer.highest));
            hn::StoreU(hn::DemoteTo(HalfShorts(), clipped), HalfShorts(),
                       outputs + first + part * lanes);
        }
    }
}

void policy(std::span<const int> points, const SideView& mover, const SideView& other,
            const std::int16_t* weights, std::int32_t* products) {
    std::array<const Channels*, 2 * Weights::planes> planes{};
    for (int plane = 0; plane < Weights::planes; ++plane) {
        planes[plane] = mover[plane].features.data();
        planes[Weights::planes + plane] = other[plane].features.data();
    }
    for (const int point : points) {
        IntVector sums = hn::Zero(Ints());
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            for (std::size_t first = 0; first < Weights::channels; first += hn::Lanes(Shorts()))
                sums =
                    addProducts(sums, load(planes[plane][point], first),
                                hn::LoadU(Shorts(), weights + plane * Weights::channels + first));
        }
        *products++ = hn::GetLane(hn::SumOfLanes(Ints(), sums));
    }
}

Kernels kernels() {
    return {shift, passMessages, receive, squash, multiply, policy};
}

#endif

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
