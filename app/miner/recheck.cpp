#include "app/miner/recheck.hpp"

#include "app/miner/grading.hpp"
#include "app/miner/id.hpp"
#include "app/miner/proof.hpp"

namespace inarow::miner {

std::optional<puzzles::Puzzle> rechecked(const puzzles::Puzzle& puzzle) {
    // Mining kept the positions whose proofs came quickly to the search of the day.
    constexpr int patience = 8;
    const Position position = puzzle.position();
    std::optional<puzzles::Puzzle> afresh = puzzle.kind == puzzles::Kind::Defend
                                                ? proveDefence(position, {}, patience)
                                                : proveWin(position, patience);
    const std::optional<int> level = afresh ? lowestLevelToSolve(*afresh) : std::nullopt;
    if (!level)
        return std::nullopt;
    afresh->id = idOf(position);
    afresh->level = *level;
    return afresh;
}

} // namespace inarow::miner
