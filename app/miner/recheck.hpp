#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::miner {

/// A puzzle proved and graded afresh from its position. Its turns and answers are facts, but its
/// line, theme and level may change with the network or the search.
std::optional<puzzles::Puzzle> rechecked(const puzzles::Puzzle& puzzle);

} // namespace inarow::miner
