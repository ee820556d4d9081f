// Holds the review of Connect6 games to a far deeper look of the solver, and to the search for
// double threats of Cloudict, if INAROW_CLOUDICT names its program.
// Usage: bench_connect6_review [GAMES [FIRST-SEED]]

#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"
#include "engine/review/summary.hpp"
#include "tests/benchmarks/cloudict.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/rule_sets.hpp>

#include <QCoreApplication>

#include <iostream>

using namespace inarow;

namespace {

/// Between levels 4 to 7, after a few stones of level 1.
Position middlingGame(std::uint64_t seed) {
    constexpr int longest = 70;
    search::Random random(seed);
    const std::array levels{4 + random.below(4), 4 + random.below(4)};
    Position position(ruleSetNamed("connect6").value());
    while (!position.outcome().over() && position.plies() < longest) {
        const int level = position.plies() < 3 ? 1 : levels.at(indexOf(position.toMove()));
        std::ignore = position.play(ai::chooseMove(position, {.level = level, .seed = seed}).move);
    }
    return position;
}

/// A first stone is judged with the second that a deep look gives it.
bool losesByForce(Position position, Move stone, std::optional<bench::Cloudict>& peer) {
    constexpr std::int64_t nodes = 1'000'000;
    const Colour mover = position.toMove();
    std::ignore = position.play(stone);
    while (!position.outcome().over()) {
        const bool sameTurn = position.toMove() == mover;
        search::Budget budget(search::anyTime, sameTurn ? nodes / 2 : nodes);
        const ai::Assessment look = ai::Solver(nodes).assess(position, {}, budget);
        if (look.solution.proved())
            return look.solution.value == (sameTurn ? ai::Value::Loss : ai::Value::Win);
        if (!sameTurn)
            return peer && peer->reply(position).wins;
        std::ignore = position.play(look.ranking.lines.at(0).move());
    }
    return false;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    const QCoreApplication application(argc, argv);
    const int games = QCoreApplication::arguments().value(1, "50").toInt();
    std::optional<bench::Cloudict> peer;
    if (const QString program = qEnvironmentVariable("INAROW_CLOUDICT"); !program.isEmpty())
        peer.emplace(program, 1);
    int points = 0;
    int lines = 0;
    int offered = 0;
    int losing = 0;
    int seed = QCoreApplication::arguments().value(2, "0").toInt();
    for (int game = 0; game < games; ++seed) {
        Position position = middlingGame(seed);
        if (!position.outcome().won())
            continue;
        ++game;
        const review::Review steps = review::reviewMoves(position, position.plies(), {});
        const std::optional<int> point = review::summarise(steps).turningPoint;
        std::cerr << "seed " << seed << ", " << position.plies() << " stones: turning point "
                  << point.value_or(0) << '\n';
        if (!point)
            continue;
        const review::Step& step = steps[*point];
        ++points;
        lines += int{step.evaluation.proved && !step.evaluation.line.empty()};
        while (position.plies() >= *point)
            position.undo();
        if (const std::optional<Move> better = step.verdict->better) {
            ++offered;
            losing += int{losesByForce(position, *better, peer)};
        }
        std::cerr << "  so far " << lines << " lines, " << losing << " of " << offered << " lose\n";
    }
    bench::report("Connect6 games with a turning point", 1.0 * points / games, bench::atLeast(1));
    bench::report("Those whose turning point has a line", 1.0 * lines / games, bench::atLeast(0.8));
    bench::report("Stones offered there that lose by force", 1.0 * losing / std::max(offered, 1),
                  bench::atMost(0.02));
    return bench::exitStatus();
}
