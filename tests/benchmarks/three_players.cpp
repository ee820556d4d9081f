// How level 8 fares among three players, in one seat against two of level 4.

#include "engine/ai/computer.hpp"
#include "tests/benchmarks/harness.hpp"

#include <iostream>

using namespace inarow;

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    constexpr int games = 120;
    int wins = 0;
    int losses = 0;
    for (int game = 0; game < games; ++game) {
        const Colour colour = colourAt(game % 3);
        Position position({9, 9, 4, 3});
        while (!position.outcome().over()) {
            const ai::SearchOptions options{.level = position.toMove() == colour ? ai::maxLevel : 4,
                                            .time = ai::Time(100),
                                            .seed = game * 1000U + position.plies()};
            if (position.play(ai::chooseMove(position, options).move) != Refusal::None)
                throw std::logic_error("an illegal move");
        }
        if (position.outcome().won())
            ++(position.outcome().winner == colour ? wins : losses);
    }
    std::cerr << "level 8 wins " << wins << " games, and the others " << losses << '\n';
    bench::report("Wins among three players, level 8 beside each of two at level 4",
                  2.0 * wins / losses, bench::atLeast(1.5));
    return bench::exitStatus();
}
