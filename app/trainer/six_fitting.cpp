#include "app/trainer/six_fitting.hpp"

#include "engine/search/random.hpp"

#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>

namespace inarow::trainer {
namespace {

using ai::Pair;
using ai::SixState;
using ai::SixWeights;

/// The mover's pairs of shapes, the other's, and the tempo.
constexpr int sixFeatures = 2 * SixWeights::pairs + 1;
/// In logs of odds.
using Coefficients = std::array<float, sixFeatures>;
using PointFeatures = std::array<std::uint8_t, 12>;

struct ValueSample {
    std::array<std::int16_t, sixFeatures> counts{};
    float chance = 0;
};

/// The first point is the one that the search chose.
using PolicySample = std::vector<PointFeatures>;

struct SixSamples {
    std::vector<ValueSample> values;
    /// As SixWeights::policy.
    std::array<std::vector<PolicySample>, 2> policies;
};

float logistic(float logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Bare lines score nothing, or a score would depend on the board's area.
bool isFitted(int feature) {
    return feature == sixFeatures - 1 || feature % SixWeights::pairs > 2;
}

PointFeatures featuresOf(ai::SixShapes own, ai::SixShapes other) {
    const std::array pairs{SixWeights::pairsOf(own), SixWeights::pairsOf(other)};
    PointFeatures features;
    for (std::size_t index = 0; index < features.size(); ++index)
        features[index] =
            static_cast<std::uint8_t>(pairs[index / 6][index % 6] + index / 6 * SixWeights::pairs);
    return features;
}

ValueSample valueSampleOf(const SixState& state, float chance) {
    ValueSample sample{.chance = chance};
    state.forEachNearPoint([&](int /*point*/, auto shapes) {
        for (const int feature : featuresOf(shapes[state.side()], shapes[state.side() ^ 1]))
            ++sample.counts[feature];
    });
    sample.counts.back() = 1;
    return sample;
}

/// Among the points that the guess finds at all likely, less the stone's partner.
PolicySample policySampleOf(const SixState& state, int chosen, int partner) {
    constexpr std::size_t mostPoints = 80;
    std::vector<std::pair<int, PointFeatures>> points;
    state.forEachNearPoint([&](int point, auto shapes) {
        if (point != partner)
            points.emplace_back(point == chosen ? search::winScore : state.policy(point),
                                featuresOf(shapes[state.side()], shapes[state.side() ^ 1]));
    });
    std::ranges::stable_sort(points, std::greater(), [](const auto& each) { return each.first; });
    points.resize(std::min(points.size(), mostPoints));
    PolicySample sample;
    for (const auto& point : points)
        sample.push_back(point.second);
    return sample;
}

/// For each turn's mover. A turn that was not the search's says nothing of the position before it.
std::vector<float> returnsOf(const SixGame& game) {
    constexpr float lambda = 0.7F;
    std::vector<float> returns(game.size());
    for (std::size_t index = game.size(); index-- > 0;) {
        const SixTurn& turn = game[index];
        returns[index] = logistic(static_cast<float>(turn.score) / SixWeights::valueScale);
        if (index + 1 < game.size() && turn.played.action() == turn.best.action())
            returns[index] = std::lerp(returns[index], 1 - returns[index + 1], lambda);
    }
    return returns;
}

void addPolicySamples(SixState& state, Pair best, SixSamples& samples) {
    for (const Pair order : {best, Pair{best.second, best.first}}) {
        if (state.tension() == search::Tension::Calm)
            samples.policies[1].push_back(policySampleOf(state, order.first, order.second));
        state.play(order.first);
        if (state.tension() == search::Tension::MidTurn)
            samples.policies[0].push_back(policySampleOf(state, order.second, 0));
        state.undo();
    }
}

/// The search evaluates only where there is no threat to stop and no VCDT to play.
void addSamples(const SixGame& game, const ai::SixScores& guess, SixSamples& samples) {
    SixState state(sixStart(), guess);
    const std::vector<float> returns = returnsOf(game);
    for (std::size_t index = 0; index < game.size(); ++index) {
        const SixTurn& turn = game[index];
        search::Budget budget(search::anyTime, search::anyNodes);
        if (turn.searched() && (!search::isWin(turn.score) || state.quickWin(budget, 30) == 0)) {
            if (state.tension() == search::Tension::Calm)
                samples.values.push_back(valueSampleOf(state, returns[index]));
            if (!search::isLoss(turn.score))
                addPolicySamples(state, turn.best, samples);
        }
        if (turn.played.second != 0)
            playTurn(state, turn.played);
    }
}

void addGradient(const ValueSample& sample, const Coefficients& at, Coefficients& gradient) {
    const float error =
        logistic(std::inner_product(at.begin(), at.end(), sample.counts.begin(), 0.0F)) -
        sample.chance;
    for (int feature = 0; feature < sixFeatures; ++feature)
        gradient[feature] += error * static_cast<float>(sample.counts[feature]);
}

void addGradient(const PolicySample& sample, const Coefficients& at, Coefficients& gradient) {
    std::vector<float> odds(sample.size());
    for (std::size_t index = 0; index < sample.size(); ++index) {
        for (const int feature : sample[index])
            odds[index] += at[feature];
    }
    const float highest = std::ranges::max(odds);
    float sum = 0;
    for (float& each : odds)
        sum += each = std::exp(each - highest);
    for (std::size_t index = 0; index < sample.size(); ++index) {
        for (const int feature : sample[index])
            gradient[feature] += odds[index] / sum - (index == 0 ? 1.0F : 0.0F);
    }
}

struct Descent {
    int steps;
    float rate;
    /// How far from the guess a coefficient is expected to lie.
    float spread;
};

/// Adam, with a rate that falls to nothing. The tempo is worth many points, and moves faster.
template <typename Example>
Coefficients descend(const Coefficients& guess, const std::vector<Example>& samples, Descent how) {
    constexpr int batch = 128;
    const auto count = static_cast<int>(samples.size());
    const float pull = batch / (how.spread * how.spread * static_cast<float>(count));
    search::Random random(1);
    Coefficients at = guess;
    Coefficients mean{};
    Coefficients square{};
    for (int step = 0; step < how.steps && count > 0; ++step) {
        Coefficients gradient{};
        for (int draw = 0; draw < batch; ++draw)
            addGradient(samples[random.below(count)], at, gradient);
        const float rate =
            how.rate * (1 - static_cast<float>(step) / static_cast<float>(how.steps));
        for (int feature = 0; feature < sixFeatures; ++feature) {
            const float size = feature == sixFeatures - 1 ? 30 : 1;
            const float slope =
                gradient[feature] + pull * (at[feature] - guess[feature]) / (size * size);
            mean[feature] = std::lerp(mean[feature], slope, 0.1F);
            square[feature] = std::lerp(square[feature], slope * slope, step == 0 ? 1 : 0.005F);
            if (isFitted(feature))
                at[feature] -= size * rate * mean[feature] / (std::sqrt(square[feature]) + 1e-6F);
        }
    }
    return at;
}

/// Fits the weights in place, and returns the new tempo.
template <typename Example>
int refit(SixWeights::Both& weights, int tempo, int scale, const std::vector<Example>& samples,
          Descent how) {
    const auto unit = static_cast<float>(scale * SixWeights::grain);
    const auto weight = [&](int feature) -> std::int16_t& {
        return weights.at(feature / SixWeights::pairs).at(feature % SixWeights::pairs);
    };
    Coefficients guess;
    for (int feature = 0; feature < sixFeatures - 1; ++feature)
        guess[feature] = static_cast<float>(weight(feature)) / unit;
    guess.back() = static_cast<float>(tempo) / unit;
    const Coefficients fitted = descend(guess, samples, how);
    for (int feature = 0; feature < sixFeatures - 1; ++feature)
        weight(feature) = static_cast<std::int16_t>(std::lround(fitted[feature] * unit));
    return static_cast<int>(std::lround(fitted.back() * unit));
}

void writeTriangles(std::ostream& out, const SixWeights::Both& weights) {
    for (const auto& triangle : weights) {
        out << (&triangle == weights.data() ? "    {{{" : "},\n      {");
        for (int high = 0, pair = 0; high < ai::sixShapeCount; ++high) {
            out << (high > 0 ? "\n       " : "");
            for (int low = 0; low <= high; ++low)
                out << std::setw(5) << triangle.at(pair++) << ',';
        }
    }
    out << "}}},\n";
}

} // namespace

SixWeights guessedSixWeights() {
    constexpr std::array worth{0, 0, 1, 2, 3, 4, 5, 8, 13, 16, 14, 18, 32, 20};
    SixWeights weights{.tempo = 100 * SixWeights::grain};
    for (int high = 0, pair = 0; high < ai::sixShapeCount; ++high) {
        for (int low = 0; low <= high; ++low, ++pair) {
            const int sum = 5 * (worth[high] + worth[low]) + worth[high] * worth[low] / 2;
            weights.value[0][pair] = static_cast<std::int16_t>(sum);
            weights.value[1][pair] = static_cast<std::int16_t>(-sum * 4 / 5);
            for (SixWeights::Both& policy : weights.policy) {
                policy[0][pair] = static_cast<std::int16_t>(sum * 5);
                policy[1][pair] = static_cast<std::int16_t>(sum * 9 / 2);
            }
        }
    }
    return weights;
}

SixWeights fitSixWeights(std::span<const SixGame> games) {
    SixWeights weights = guessedSixWeights();
    const ai::SixScores guess(weights);
    SixSamples samples;
    for (const SixGame& game : games)
        addSamples(game, guess, samples);
    weights.tempo = refit(weights.value, weights.tempo, SixWeights::valueScale, samples.values,
                          {.steps = 20'000, .rate = 3e-4F, .spread = 0.02F});
    for (const int stone : {0, 1})
        refit(weights.policy[stone], 0, SixWeights::policyScale, samples.policies[stone],
              {.steps = 3000, .rate = 0.01F, .spread = 0.2F});
    return weights;
}

std::string sourceOf(const SixWeights& weights) {
    std::ostringstream out;
    out << "// Written by inarow-train-six. A triangle has a weight for each pair of shapes.\n\n"
           "#include \"engine/patterns/six_shapes.hpp\"\n\n"
           "namespace inarow::ai {\n\n"
           "// clang-format off\n"
           "const SixWeights SixWeights::standard{\n    "
        << weights.tempo << ",\n";
    writeTriangles(out, weights.value);
    out << "    {{\n";
    for (const SixWeights::Both& policy : weights.policy)
        writeTriangles(out, policy);
    out << "    }}};\n// clang-format on\n\n} // namespace inarow::ai\n";
    return out.str();
}

} // namespace inarow::trainer
