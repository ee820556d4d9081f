#include "app/miner/miner.hpp"
#include "app/miner/recheck.hpp"
#include "engine/puzzles/collection.hpp"

#include <iostream>

using namespace inarow;

namespace {

void print(const puzzles::Puzzle& puzzle) {
    std::cout << puzzles::rowOf(puzzle) << '\n' << std::flush;
}

/// Returns false if two proofs disagree, when one of them must be false.
bool recheckAll() {
    bool agreed = true;
    for (const puzzles::Puzzle& puzzle : puzzles::collection()) {
        const std::optional<puzzles::Puzzle> afresh = miner::rechecked(puzzle);
        if (!afresh) {
            std::cerr << puzzle.id << " is left out: it was not proved and solved again\n";
        } else if (afresh->turns != puzzle.turns || afresh->answers != puzzle.answers) {
            std::cerr << puzzle.id << " has other turns or answers now\n";
            agreed = false;
        } else {
            print(*afresh);
        }
    }
    return agreed;
}

} // namespace

int main(int argc, char** argv) {
    if (argc == 2 && argv[1] == std::string_view("--recheck"))
        return recheckAll() && std::cout ? 0 : 1;
    const std::optional<miner::Plan> plan = argc == 2 ? miner::planFor(argv[1]) : std::nullopt;
    if (!plan) {
        std::cerr << "Usage: inarow-mine freestyle|standard|renju|gravity|connect6|--recheck\n"
                     "Mines the puzzles of one rule set, and prints a row for each.\n"
                     "--recheck proves and grades the built-in ones afresh instead.\n";
        return 2;
    }
    miner::mine(*plan, print);
    return std::cout ? 0 : 1;
}
