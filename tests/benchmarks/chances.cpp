// Fits the scale of winning chances to games that the computer plays against itself, and compares
// the fit with the scale in engine/ai/variant.hpp. Run it after changing an evaluator.

#include "engine/ai/computer.hpp"
#include "engine/review/evaluation.hpp"
#include "engine/search/random.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/rule_sets.hpp>

#include <cmath>

using namespace inarow;
using namespace inarow::bench;

namespace {

struct Observation {
    search::Score score;
    /// The one in use.
    int scale;
    /// What the player on move got in the end.
    review::ExpectedScore result;
};

/// Middling levels stand in for people: they err, but not wildly.
Position playGame(const GameSpec& spec, std::uint64_t seed) {
    constexpr int longest = 120;
    search::Random random(seed);
    Position position(spec);
    while (!position.outcome().over() && position.plies() < longest) {
        const int level = position.plies() < 4 ? 1 : 4 + random.below(3);
        std::ignore = position.play(ai::chooseMove(position, {.level = level, .seed = seed}).move);
    }
    return position;
}

void observe(Position position, std::vector<Observation>& observations) {
    constexpr std::int64_t nodes = 20'000;
    const Colour winner = position.outcome().winner;
    search::SearchTable memory(search::anyNodes, 1 << 20);
    // Every third position, since neighbours tell much the same.
    while (position.undo() && position.undo() && position.undo()) {
        search::Budget budget(std::chrono::hours(1), nodes);
        const ai::Ranking ranking = ai::Searcher{memory}.search(position, {}, budget);
        if (!search::isDecisive(ranking.lines.front().score))
            observations.push_back(
                {ranking.lines.front().score, ranking.scale,
                 winner == Colour::None ? 0.5 : double(winner == position.toMove())});
    }
}

/// The scale under which the results are likeliest.
double fit(const std::vector<Observation>& observations) {
    const auto surprise = [&](double scale) {
        double sum = 0;
        for (const Observation& each : observations) {
            const review::ExpectedScore chance = review::expectedScore(each.score, scale);
            sum -= each.result * std::log(chance) + (1 - each.result) * std::log(1 - chance);
        }
        return sum;
    };
    double best = 10;
    for (int scale = 10; scale < 5000; scale += 1 + scale / 50)
        best = surprise(scale) < surprise(best) ? scale : best;
    return best;
}

void fitRuleSet(const std::string& name, int games) {
    const GameSpec spec = ruleSetNamed(name).value();
    std::vector<Observation> observations;
    for (int seed = 0; seed < games; ++seed)
        observe(playGame(spec, seed), observations);
    const double scale = fit(observations);
    const double ratio = scale / std::ranges::max(observations, {}, &Observation::scale).scale;
    report(name + ": scale " + std::to_string(std::lround(scale)) + " from " +
               std::to_string(observations.size()) + " positions, against the scale in use",
           std::max(ratio, 1 / ratio), atMost(1.5));
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a failed run should abort.
    fitRuleSet("freestyle", 150);
    fitRuleSet("caro", 150);
    fitRuleSet("gravity", 150);
    fitRuleSet("connect6", 50);
    return exitStatus();
}
