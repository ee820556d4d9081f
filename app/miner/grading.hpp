#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::miner {

/// The lowest level that solves the puzzle with each of three seeds, if any does. It must play a
/// win out to the end against the Judge.
std::optional<int> lowestLevelToSolve(const puzzles::Puzzle& puzzle);

} // namespace inarow::miner
