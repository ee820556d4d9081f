#include "app/trainer/gradient.hpp"

#include <cmath>
#include <utility>

namespace inarow::trainer {
namespace {

using ai::Weights;

constexpr int view = Weights::viewChannels;
/// That of every line code with no stones. It adds nothing and learns nothing.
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
        const ai::InputFeatures black(learnedSpec(rules, 15), Colour::Black);
        const ai::InputFeatures white(learnedSpec(rules, 15), Colour::White);
        for (ai::LineCode lineCode = 0; lineCode < ai::lineCodeCount; ++lineCode) {
            inputs_.push_back({black.of(lineCode), white.of(lineCode)});
            rowOfKey_.push_back(ai::isBare(lineCode) ? bareRow : -1);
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
        for (const int input : inputs_[key][side])
            addTo<view>(&row.sum[side * view], weights_.row(Weights::inputs, input));
    }
}

void Gradient::forwardPoints(const Sample& sample) {
    pointRows_.resize(sample.points.size());
    features_.resize(std::max(features_.size(), sample.points.size()));
    Channels bare{};
    for (int side = 0; side < 2; ++side)
        addTo<view>(&bare[side * view], weights_.row(Weights::thresholds), -1);
    for (std::size_t point = 0; point < sample.points.size(); ++point) {
        for (int direction = 0; direction < 4; ++direction) {
            const int key = sample.rules * ai::lineCodeCount + sample.points[point][direction];
            if (rowOfKey_[key] < 0)
                addRow(key);
            pointRows_[point][direction] = rowOfKey_[key];
        }
    }
    Channels pool{};
    for (std::size_t point = 0; point < sample.points.size(); ++point) {
        const auto sumAt = [&](int direction) {
            return rows_[pointRows_[point][direction]].sum.data();
        };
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
    moverFirstPool_ = turned(pool, sample.mover);
}

void Gradient::forwardPolicy(const Sample& sample, Loss& loss) {
    odds_.resize(sample.moves);
    moveSlopes_.resize(sample.moves);
    if (sample.moves == 0)
        return;
    std::copy_n(weights_.row(Weights::policyBias), channels, policy_.begin());
    for (int unit = 0; unit < units; ++unit)
        addTo<channels>(policy_.data(), weights_.row(Weights::policy, unit), hidden_[unit]);
    for (float& weight : policy_)
        weight = std::min(std::max(weight, -Weights::topPolicy), float{Weights::topPolicy});
    policy_ = turned(policy_, sample.mover);

    for (int point = 0; point < sample.moves; ++point)
        odds_[point] = dot<channels>(policy_.data(), features_[point].data());
    const float highest = std::ranges::max(odds_);
    loss.movesGuessed += int{odds_.front() == highest};
    float total = 0;
    for (float& each : odds_)
        total += each = std::exp(std::max(each - highest, -30.0F));
    loss.moveError -= std::log(odds_.front() / total);
    ++loss.moves;
    for (int point = 0; point < sample.moves; ++point) {
        odds_[point] /= total;
        moveSlopes_[point] = moveShare * odds_[point];
    }
    moveSlopes_.front() -= moveShare;
}

float Gradient::forward(const Sample& sample, Loss& loss) {
    forwardPoints(sample);
    std::copy_n(weights_.row(Weights::hiddenBiases, static_cast<int>(sample.role)), units,
                hidden_.begin());
    for (int channel = 0; channel < channels; ++channel)
        addTo<units>(hidden_.data(), weights_.row(Weights::hidden, channel),
                     moverFirstPool_[channel]);
    for (float& unit : hidden_)
        unit = std::clamp(unit, 0.0F, Weights::topHidden);

    const float value = dot<units>(hidden_.data(), weights_.row(Weights::value));
    const float chance = 1 / (1 + std::exp(-value));
    loss.valueError += divergence(sample.chance, chance);
    ++loss.positions;
    valueSlope_ = chance - sample.chance;
    forwardPolicy(sample, loss);
    return value;
}

/// Returns the slope in each feature of any point, by way of the pool.
Gradient::Channels Gradient::backwardHead(const Sample& sample) {
    Channels policy{};
    for (int point = 0; point < sample.moves; ++point)
        addTo<channels>(policy.data(), features_[point].data(), moveSlopes_[point]);
    for (int channel = 0; channel < channels; ++channel)
        policy[channel] = std::abs(policy_[channel]) < Weights::topPolicy ? policy[channel] : 0;
    policy = turned(policy, sample.mover);
    addTo<channels>(slopes_.row(Weights::policyBias), policy.data());
    addTo<units>(slopes_.row(Weights::value), hidden_.data(), valueSlope_);

    Units hidden{};
    for (int unit = 0; unit < units; ++unit) {
        if (hidden_[unit] == 0)
            continue;
        addTo<channels>(slopes_.row(Weights::policy, unit), policy.data(), hidden_[unit]);
        if (hidden_[unit] == Weights::topHidden)
            continue;
        hidden[unit] = valueSlope_ * weights_.row(Weights::value)[unit] +
                       dot<channels>(policy.data(), weights_.row(Weights::policy, unit));
    }
    addTo<units>(slopes_.row(Weights::hiddenBiases, static_cast<int>(sample.role)), hidden.data());

    Channels pool{};
    for (int channel = 0; channel < channels; ++channel) {
        addTo<units>(slopes_.row(Weights::hidden, channel), hidden.data(),
                     moverFirstPool_[channel]);
        if (moverFirstPool_[channel] < Weights::topInput)
            pool[channel] = dot<units>(hidden.data(), weights_.row(Weights::hidden, channel)) /
                            Weights::poolDivisor;
    }
    return turned(pool, sample.mover);
}

void Gradient::backward(const Sample& sample) {
    const Channels pool = backwardHead(sample);
    Channels total{};
    for (int point = 0; point < std::ssize(sample.points); ++point) {
        const float asMove = point < sample.moves ? moveSlopes_[point] : 0;
        const Channels& features = features_[point];
        Channels slope;
        for (int channel = 0; channel < channels; ++channel) {
            const float through = pool[channel] + asMove * policy_[channel];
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

Weights Gradient::takeGradient() {
    for (; rows_.size() > 1; rows_.pop_back()) {
        const Row& row = rows_.back();
        for (int side = 0; side < 2; ++side) {
            for (const int input : inputs_[row.key][side])
                addTo<view>(slopes_.row(Weights::inputs, input), &row.slope[side * view]);
        }
        rowOfKey_[row.key] = -1;
    }
    return std::exchange(slopes_, {});
}

} // namespace inarow::trainer
