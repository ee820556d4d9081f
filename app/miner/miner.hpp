#pragma once

#include "app/miner/plan.hpp"

#include <functional>

namespace inarow::miner {

/// Plays the computer against itself at mixed levels, and reports each puzzle as it is proved. A
/// game gives at most one win and one defence. The same plan gives the same puzzles.
void mine(Plan plan, const std::function<void(const puzzles::Puzzle&)>& found);

} // namespace inarow::miner
