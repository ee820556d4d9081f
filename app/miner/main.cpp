#include "app/miner/miner.hpp"
#include "engine/puzzles/collection.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace inarow;
    const std::optional<miner::Plan> plan = argc == 2 ? miner::planFor(argv[1]) : std::nullopt;
    if (!plan) {
        std::cerr << "Usage: inarow-mine freestyle|standard|renju|gravity|connect6\n"
                     "Mines the puzzles of one rule set, and prints a row for each.\n";
        return 2;
    }
    miner::mine(*plan, [](const puzzles::Puzzle& puzzle) {
        std::cout << puzzles::rowOf(puzzle) << '\n' << std::flush;
    });
    return std::cout ? 0 : 1;
}
