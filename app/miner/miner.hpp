#pragma once

#include "engine/puzzles/puzzle.hpp"

#include <functional>

namespace inarow::miner {

/// How many puzzles are wanted of one kind and length.
struct Quota {
    puzzles::Kind kind;
    int leastTurns;
    int mostTurns;
    int count;
};

struct Plan {
    GameSpec spec;
    std::vector<Quota> quotas;
    /// It stops after so many, whatever is still wanted.
    int games;
    std::uint64_t seed = 1;
};

/// The plan of the collection's puzzles for a rule set, if it has any.
std::optional<Plan> planFor(std::string_view rules);

/// Plays the computer against itself at mixed levels, and reports each puzzle as it is proved. A
/// game gives at most one win and one defence. The same plan gives the same puzzles.
void mine(Plan plan, const std::function<void(const puzzles::Puzzle&)>& found);

/// The same for positions that differ only by a turn of the board, a mirror or a shift.
std::string idOf(const Position& position);

} // namespace inarow::miner
