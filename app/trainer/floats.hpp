#pragma once

#include "engine/nnue/weights.hpp"

#include <hwy/highway.h>

namespace inarow::trainer {

namespace hn = hwy::HWY_NAMESPACE;

/// A number for each channel of a plane. Arithmetic is channel by channel, in the widest vectors
/// that the trainer is compiled for.
class alignas(64) Floats {
public:
    static constexpr int count = ai::Weights::channels;

    Floats() = default;
    // Written out, since the compiler would copy it in small pieces, by way of memory.
    Floats(const Floats& other) { *this = other; }
    Floats&
    operator=(const Floats& other) { // NOLINT(*-self-assign*,cert-oop54-cpp): it is harmless.
        forEachPart([&](int part) { parts_[part] = other.parts_[part]; });
        return *this;
    }

    static Floats at(const float* numbers) {
        return of([&](int part) { return hn::LoadU(Tag(), numbers + part * lanes); });
    }
    void storeAt(float* numbers) const {
        forEachPart([&](int part) { hn::StoreU(parts_[part], Tag(), numbers + part * lanes); });
    }
    void addTo(float* numbers) const { (*this + at(numbers)).storeAt(numbers); }

    friend Floats operator+(const Floats& one, const Floats& other) {
        return of([&](int part) { return hn::Add(one.parts_[part], other.parts_[part]); });
    }
    friend Floats operator*(const Floats& one, const Floats& other) {
        return of([&](int part) { return hn::Mul(one.parts_[part], other.parts_[part]); });
    }
    friend Floats operator*(const Floats& one, float factor) {
        return of([&](int part) { return hn::Mul(one.parts_[part], hn::Set(Tag(), factor)); });
    }
    Floats& operator+=(const Floats& other) { return *this = *this + other; }

    float total() const {
        Vector sum = parts_[0];
        for (int part = 1; part < parts; ++part)
            sum = hn::Add(sum, parts_[part]);
        return hn::GetLane(hn::SumOfLanes(Tag(), sum));
    }

    /// Sums as features.
    Floats clipped() const {
        return of([&](int part) { return hn::Clamp(parts_[part], hn::Zero(Tag()), top()); });
    }
    /// The slopes in features as slopes in their sums: none where a feature was clipped.
    Floats through(const Floats& features) const {
        return of([&](int part) {
            const Vector feature = features.parts_[part];
            return hn::IfThenElseZero(
                hn::And(hn::Gt(feature, hn::Zero(Tag())), hn::Lt(feature, top())), parts_[part]);
        });
    }

private:
    using Tag = hn::CappedTag<float, count>;
    using Vector = hn::Vec<Tag>;
    static constexpr int lanes = hn::MaxLanes(Tag());
    static constexpr int parts = count / lanes;

    static Vector top() { return hn::Set(Tag(), ai::Weights::topFeature); }

    template <typename Visit>
    static void forEachPart(Visit visit) {
        [&]<int... Index>(std::integer_sequence<int, Index...> /*parts*/) {
            (visit(Index), ...);
        }
        (std::make_integer_sequence<int, parts>());
    }
    template <typename Make>
    static Floats of(Make make) {
        Floats floats;
        forEachPart([&](int part) { floats.parts_[part] = make(part); });
        return floats;
    }

    std::array<Vector, parts> parts_;
};

} // namespace inarow::trainer
