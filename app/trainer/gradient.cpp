#include "app/trainer/gradient.hpp"

#include "app/trainer/view_gradient.hpp"

#include <cmath>
#include <utility>

namespace inarow::trainer {
namespace {

using ai::Weights;

float rootOf(float pool) {
    return std::sqrt((std::min(pool, float{Weights::topPool}) + Weights::poolFloor) /
                     Weights::poolDivisor);
}

template <std::size_t Count>
void addTo(float* sums, const std::array<float, Count>& terms, float factor = 1) {
    for (std::size_t first = 0; first < Count; first += Floats::count)
        (Floats::at(&terms[first]) * factor).addTo(sums + first);
}

template <std::size_t Count>
float dot(const std::array<float, Count>& one, const float* other) {
    Floats sums{};
    for (std::size_t first = 0; first < Count; first += Weights::channels)
        sums += Floats::at(&one[first]) * Floats::at(other + first);
    return sums.total();
}

/// A fully connected layer, clipped.
template <std::size_t Count>
void forwardDense(std::span<const float> inputs, const float* matrix, const float* biases,
                  float lowest, float highest, std::array<float, Count>& outputs) {
    std::array<float, Count> sums;
    std::copy_n(biases, Count, sums.begin());
    for (const float input : inputs) {
        for (float& sum : sums)
            sum += input * *matrix++;
    }
    for (std::size_t index = 0; index < Count; ++index)
        outputs[index] = std::min(std::max(sums[index], lowest), highest);
}

/// Takes the slopes in a layer's outputs, where they were clipped, to nothing.
template <std::size_t Count>
void unclip(std::array<float, Count>& slopes, const std::array<float, Count>& outputs, float lowest,
            float highest) {
    for (std::size_t index = 0; index < Count; ++index)
        slopes[index] =
            std::min(outputs[index] - lowest, highest - outputs[index]) > 0 ? slopes[index] : 0;
}

/// Splits a vector of the heads into planes, and gives the mover's or the other side's.
template <typename Planes>
Planes planesOf(const float* numbers, int order) {
    Planes planes;
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        planes[plane] = Floats::at(numbers + (order * planes.size() + plane) * Weights::channels);
    return planes;
}

/// The cross-entropy, less what even a perfect guess would have.
double divergence(double truth, double guess) {
    const auto part = [](double p, double q) {
        return p > 0 ? p * std::log(p / std::max(q, 1e-9)) : 0;
    };
    return part(truth, guess) + part(1 - truth, 1 - guess);
}

/// Beyond these chances the game is decided, and a further change tells a search nothing.
float clippedLogit(float chance) {
    const float clipped = std::clamp(chance, 0.03F, 0.97F);
    return std::log(clipped / (1 - clipped));
}

} // namespace

Gradient::Gradient(const Weights& weights)
    : weights_(weights), embedding_(std::make_unique<EmbeddingGradient>(weights)),
      views_{{0, weights, slopes_, *embedding_}, {1, weights, slopes_, *embedding_}} {
    for (int rules = 0; rules < std::ssize(learnedRules); ++rules) {
        for (int side = 0; side < 2; ++side)
            roles_.push_back(ai::roleOf(learnedSpec(rules, 15), colourAt(side)));
    }
}

Gradient::~Gradient() = default;

ViewGradient& Gradient::view(int order) {
    return views_[mover_ ^ order];
}

float Gradient::outputOf(Weights::Block output) const {
    return dot(hidden_, weights_.row(output, 0)) + dot(second_, weights_.row(output, 1));
}

float Gradient::forward(const Sample& sample, Loss& loss) {
    graph_.build(sample);
    mover_ = sample.mover();
    role_ = static_cast<int>(roles_[2 * sample.rules + mover_]);
    for (ViewGradient& side : views_)
        side.embed(graph_, sample.rules);
    for (int layer = 0; layer < Weights::layers; ++layer) {
        for (int order = 0; order < 2; ++order)
            view(order).passMessages(graph_, layer, view(order ^ 1));
    }
    float* input = inputs_.data();
    for (int order = 0; order < 2; ++order) {
        for (const Floats& pool : view(order).pools()) {
            pool.storeAt(input);
            input += Floats::count;
        }
    }
    for (float& pool : inputs_)
        pool = rootOf(pool) - rootOf(0);
    forwardDense(inputs_, weights_.row(Weights::hidden), weights_.row(Weights::hiddenBiases, role_),
                 0, Weights::topHidden, hidden_);
    forwardDense(hidden_, weights_.row(Weights::second), weights_.row(Weights::secondBiases), 0,
                 Weights::topHidden, second_);

    const float value = outputOf(Weights::value);
    const float chance = 1 / (1 + std::exp(-value));
    loss.valueError += divergence(sample.chance, chance);
    ++loss.positions;
    valueSlope_ = chance - sample.chance;
    const float surprise = Weights::uncertaintyBias + outputOf(Weights::uncertainty) -
                           std::abs(clippedLogit(sample.chance) - clippedLogit(chance));
    loss.uncertaintyError += surprise * surprise / 2;
    uncertaintySlope_ = uncertaintyShare * surprise;
    forwardPolicy(loss);
    return value;
}

void Gradient::forwardPolicy(Loss& loss) {
    const std::vector<int>& moves = graph_.moves();
    moveSlopes_.assign(graph_.lineCodes().size(), 0);
    if (moves.empty())
        return;
    forwardDense(hidden_, weights_.row(Weights::policy), weights_.row(Weights::policyBiases),
                 -Weights::topPolicy, Weights::topPolicy, policy_);
    odds_.assign(moves.size(), 0);
    for (int order = 0; order < 2; ++order) {
        const auto planes = planesOf<ViewGradient::Planes>(policy_.data(), order);
        for (std::size_t index = 0; index < moves.size(); ++index) {
            Floats products{};
            for (int plane = 0; plane < Weights::planes; ++plane)
                products += planes[plane] * view(order).features(plane, moves[index]);
            odds_[index] += products.total();
        }
    }

    const float highest = std::ranges::max(odds_);
    loss.movesGuessed += int{odds_.front() == highest};
    float total = 0;
    for (float& each : odds_)
        total += each = std::exp(std::max(each - highest, -30.0F));
    loss.moveError -= std::log(odds_.front() / total);
    ++loss.moves;
    for (std::size_t index = 0; index < moves.size(); ++index)
        moveSlopes_[moves[index]] = moveShare * odds_[index] / total;
    moveSlopes_[moves.front()] -= moveShare;
}

Gradient::Policy Gradient::policySlopes() {
    Policy slopes{};
    for (int index = 0; index < 2 * Weights::planes; ++index) {
        const ViewGradient& side = view(index / Weights::planes);
        Floats sum{};
        for (const int move : graph_.moves())
            sum += side.features(index % Weights::planes, move) * moveSlopes_[move];
        sum.addTo(&slopes[index * Weights::channels]);
    }
    unclip(slopes, policy_, -Weights::topPolicy, Weights::topPolicy);
    return slopes;
}

void Gradient::backward() {
    Units hidden{};
    Units second{};
    for (const auto& [output, slope] : {std::pair(Weights::value, valueSlope_),
                                        std::pair(Weights::uncertainty, uncertaintySlope_)}) {
        addTo(slopes_.row(output, 0), hidden_, slope);
        addTo(slopes_.row(output, 1), second_, slope);
        for (int unit = 0; unit < Weights::hiddenUnits; ++unit) {
            hidden[unit] += slope * weights_.row(output, 0)[unit];
            second[unit] += slope * weights_.row(output, 1)[unit];
        }
    }
    unclip(second, second_, 0, Weights::topHidden);
    addTo(slopes_.row(Weights::secondBiases), second);
    const Policy policy = policySlopes();
    addTo(slopes_.row(Weights::policyBiases), policy);

    for (int unit = 0; unit < Weights::hiddenUnits; ++unit) {
        if (hidden_[unit] == 0)
            continue;
        addTo(slopes_.row(Weights::second, unit), second, hidden_[unit]);
        addTo(slopes_.row(Weights::policy, unit), policy, hidden_[unit]);
        hidden[unit] += dot(second, weights_.row(Weights::second, unit)) +
                        dot(policy, weights_.row(Weights::policy, unit));
    }
    unclip(hidden, hidden_, 0, Weights::topHidden);
    addTo(slopes_.row(Weights::hiddenBiases, role_), hidden);

    Inputs pools;
    for (int input = 0; input < Weights::hidden.rows; ++input) {
        addTo(slopes_.row(Weights::hidden, input), hidden, inputs_[input]);
        pools[input] = dot(hidden, weights_.row(Weights::hidden, input));
    }
    for (int input = 0; input < Weights::hidden.rows; ++input)
        pools[input] /= 2 * Weights::poolDivisor * (inputs_[input] + rootOf(0));
    backThroughViews(pools);
}

void Gradient::backThroughViews(const Inputs& poolSlopes) {
    for (int order = 0; order < 2; ++order)
        view(order).backFromHeads(planesOf<ViewGradient::Pools>(poolSlopes.data(), order),
                                  planesOf<ViewGradient::Planes>(policy_.data(), order),
                                  moveSlopes_);
    for (int layer = Weights::layers - 1; layer >= 0; --layer) {
        for (int order = 0; order < 2; ++order)
            view(order).backFromLayer(graph_, layer, view(order ^ 1));
    }
    for (ViewGradient& side : views_)
        side.backFromEmbedding();
}

Weights Gradient::takeGradient() {
    embedding_->takeGradient(slopes_);
    return std::exchange(slopes_, {});
}

} // namespace inarow::trainer
