#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::miner {

/// Names the tactic of a line in which the mover wins. It is read off the board.
puzzles::Theme themeOf(Position position, const puzzles::Line& line);

constexpr bool isFoul(puzzles::Theme theme) {
    return theme >= puzzles::Theme::DoubleThreeFoul;
}

} // namespace inarow::miner
