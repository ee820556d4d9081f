#include "app/trainer/gradient.hpp"

#include <cmath>
#include <utility>

namespace inarow::trainer {
namespace {

using ai::Weights;

constexpr int view = Weights::viewChannels;
/// That of every stretch with no stones. It adds nothing and learns nothing.
constexpr int bareRow = 0;

template <int Count>
void addTo(float* __restrict sums, const float* __restrict terms, float factor = 1) {
    for (int index = 0; index < Count; ++index)
        sums[index] += factor * terms[index];
}

template <int Count>
float dot(const float* one, const float* other) {
    // Separate sums let the compiler use vectors, and still give one answer on every machine.
    std::array<float, 16> sums{};
    for (int first = 0; first < Count; first += 16) {
        for (int lane = 0; lane < 16; ++lane)
            sums[lane] += one[first + lane] * other[first + lane];
    }
    for (int lane = 0; lane < 8; ++lane)
        sums[lane] += sums[lane + 8];
    for (int lane = 0; lane < 4; ++lane)
        sums[lane] += sums[lane + 4];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// The cross-entropy, less what even a perfect guess would have.
double divergence(double truth, double guess) {
    const auto part = [](double p, double q) {
        return p > 0 ? p * std::log(p / std::max(q, 1e-9)) : 0;
    };
    return part(truth, guess) + part(1 - truth, 1 - guess);
}

} // namespace

Gradient::Gradient(const Weights& weights) : weights_(weights), rows_(1) {
    for (int rules = 0; rules < std::ssize(learnedRules); ++rules) {
        const ai::Traits black(learnedSpec(rules, 15), Colour::Black);
        const ai::Traits white(learnedSpec(rules, 15), Colour::White);
        for (ai::Stretch stretch = 0; stretch < ai::stretchCount; ++stretch) {
            traits_.push_back({black.of(stretch), white.of(stretch)});
            rowOfKey_.push_back(ai::isBare(stretch) ? bareRow : -1);
        }
    }
}

Gradient::Channels Gradient::turned(Channels features, int mover) {
    if (mover != 0)
        std::swap_ranges(features.begin(), features.begin() + view, features.begin() + view);
    return features;
}

void Gradient::addRow(int key) {
    rowOfKey_[key] = static_cast<int>(rows_.size());
    Row& row = rows_.emplace_back();
    row.key = key;
    for (int side = 0; side < 2; ++side) {
        for (const int trait : traits_[key][side])
            addTo<view>(&row.sum[side * view], weights_.row(Weights::traits, trait));
    }
}

void Gradient::markPoints(const Lesson& lesson) {
    pointRows_.resize(lesson.points.size());
    features_.resize(std::max(features_.size(), lesson.points.size()));
    Channels bare{};
    for (int side = 0; side < 2; ++side)
        addTo<view>(&bare[side * view], weights_.row(Weights::thresholds), -1);
    for (std::size_t point = 0; point < lesson.points.size(); ++point) {
        for (int way = 0; way < 4; ++way) {
            const int key = lesson.rules * ai::stretchCount + lesson.points[point][way];
            if (rowOfKey_[key] < 0)
                addRow(key);
            pointRows_[point][way] = rowOfKey_[key];
        }
    }
    Channels pool{};
    for (std::size_t point = 0; point < lesson.points.size(); ++point) {
        const auto sumAt = [&](int way) { return rows_[pointRows_[point][way]].sum.data(); };
        const std::array lines{sumAt(0), sumAt(1), sumAt(2), sumAt(3)};
        Channels sums;
        for (int channel = 0; channel < channels; ++channel) {
            const float sum = bare[channel] + lines[0][channel] + lines[1][channel] +
                              lines[2][channel] + lines[3][channel];
            sums[channel] = std::min(std::max(sum, 0.0F), float{Weights::topFeature});
        }
        features_[point] = sums;
        addTo<channels>(pool.data(), sums.data(), 1.0F / Weights::poolDivisor);
    }
    for (float& input : pool)
        input = std::min(input, float{Weights::topInput});
    moverFirstPool_ = turned(pool, lesson.mover);
}

void Gradient::markMoves(const Lesson& lesson, Marks& marks) {
    odds_.resize(lesson.options);
    moveSlopes_.resize(lesson.options);
    if (lesson.options == 0)
        return;
    std::copy_n(weights_.row(Weights::urgeBias), channels, urge_.begin());
    for (int unit = 0; unit < units; ++unit)
        addTo<channels>(urge_.data(), weights_.row(Weights::urge, unit), hidden_[unit]);
    for (float& weight : urge_)
        weight = std::min(std::max(weight, -Weights::topUrge), float{Weights::topUrge});
    urge_ = turned(urge_, lesson.mover);

    for (int point = 0; point < lesson.options; ++point)
        odds_[point] = dot<channels>(urge_.data(), features_[point].data());
    const float keenest = std::ranges::max(odds_);
    marks.movesGuessed += int{odds_.front() == keenest};
    float total = 0;
    for (float& each : odds_)
        total += each = std::exp(std::max(each - keenest, -30.0F));
    marks.moveError -= std::log(odds_.front() / total);
    ++marks.moves;
    for (int point = 0; point < lesson.options; ++point) {
        odds_[point] /= total;
        moveSlopes_[point] = moveShare * odds_[point];
    }
    moveSlopes_.front() -= moveShare;
}

float Gradient::mark(const Lesson& lesson, Marks& marks) {
    markPoints(lesson);
    std::copy_n(weights_.row(Weights::hiddenBiases, static_cast<int>(lesson.role)), units,
                hidden_.begin());
    for (int channel = 0; channel < channels; ++channel)
        addTo<units>(hidden_.data(), weights_.row(Weights::hidden, channel),
                     moverFirstPool_[channel]);
    for (float& unit : hidden_)
        unit = std::clamp(unit, 0.0F, Weights::topHidden);

    const float value = dot<units>(hidden_.data(), weights_.row(Weights::value));
    const float chance = 1 / (1 + std::exp(-value));
    marks.valueError += divergence(lesson.chance, chance);
    ++marks.positions;
    valueSlope_ = chance - lesson.chance;
    markMoves(lesson, marks);
    return value;
}

/// Returns the slope in each feature of any point, by way of the pool.
Gradient::Channels Gradient::blameHead(const Lesson& lesson) {
    Channels urge{};
    for (int point = 0; point < lesson.options; ++point)
        addTo<channels>(urge.data(), features_[point].data(), moveSlopes_[point]);
    for (int channel = 0; channel < channels; ++channel)
        urge[channel] = std::abs(urge_[channel]) < Weights::topUrge ? urge[channel] : 0;
    urge = turned(urge, lesson.mover);
    addTo<channels>(slopes_.row(Weights::urgeBias), urge.data());
    addTo<units>(slopes_.row(Weights::value), hidden_.data(), valueSlope_);

    Units hidden{};
    for (int unit = 0; unit < units; ++unit) {
        if (hidden_[unit] == 0)
            continue;
        addTo<channels>(slopes_.row(Weights::urge, unit), urge.data(), hidden_[unit]);
        if (hidden_[unit] == Weights::topHidden)
            continue;
        hidden[unit] = valueSlope_ * weights_.row(Weights::value)[unit] +
                       dot<channels>(urge.data(), weights_.row(Weights::urge, unit));
    }
    addTo<units>(slopes_.row(Weights::hiddenBiases, static_cast<int>(lesson.role)), hidden.data());

    Channels pool{};
    for (int channel = 0; channel < channels; ++channel) {
        addTo<units>(slopes_.row(Weights::hidden, channel), hidden.data(),
                     moverFirstPool_[channel]);
        if (moverFirstPool_[channel] < Weights::topInput)
            pool[channel] = dot<units>(hidden.data(), weights_.row(Weights::hidden, channel)) /
                            Weights::poolDivisor;
    }
    return turned(pool, lesson.mover);
}

void Gradient::blame(const Lesson& lesson) {
    const Channels pool = blameHead(lesson);
    Channels total{};
    for (int point = 0; point < std::ssize(lesson.points); ++point) {
        const float asMove = point < lesson.options ? moveSlopes_[point] : 0;
        const Channels& features = features_[point];
        Channels slope;
        for (int channel = 0; channel < channels; ++channel) {
            const float through = pool[channel] + asMove * urge_[channel];
            const bool free =
                std::min(features[channel], Weights::topFeature - features[channel]) > 0;
            slope[channel] = free ? through : 0;
        }
        addTo<channels>(total.data(), slope.data());
        for (const int row : pointRows_[point])
            addTo<channels>(rows_[row].slope.data(), slope.data());
    }
    for (int side = 0; side < 2; ++side)
        addTo<view>(slopes_.row(Weights::thresholds), &total[side * view], -1);
}

Weights Gradient::takeSlopes() {
    for (; rows_.size() > 1; rows_.pop_back()) {
        const Row& row = rows_.back();
        for (int side = 0; side < 2; ++side) {
            for (const int trait : traits_[row.key][side])
                addTo<view>(slopes_.row(Weights::traits, trait), &row.slope[side * view]);
        }
        rowOfKey_[row.key] = -1;
    }
    return std::exchange(slopes_, {});
}

} // namespace inarow::trainer
