#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::miner {

/// Names the tactic of a line in which the mover wins. It is read off the board.
puzzles::Theme themeOf(Position position, const puzzles::Line& line);

/// Of a win with this theme.
puzzles::Kind kindOf(puzzles::Theme theme);

} // namespace inarow::miner
