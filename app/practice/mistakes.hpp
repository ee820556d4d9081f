#pragma once

#include "app/analysis/puzzle.hpp"
#include "app/model/game_controller.hpp"
#include "app/progress/progress.hpp"

#include <memory>
#include <vector>

/// From a review's errors to the puzzles of My mistakes.
namespace inarow {

/// More from one game would crowd out the other games'.
inline constexpr int mostMistakesOfAGame = 5;

/// Gives each person at this window the costliest errors that they made in the open game, and
/// takes back those that a deeper review has cleared. The nodes are the reviewed line from the
/// root, each with its step.
void collectMistakes(const GameController& controller, const std::vector<NodeId>& nodes,
                     const review::Review& steps, Progress& progress);

/// Null if what was stored makes no sense.
std::unique_ptr<Puzzle> puzzleOf(const Mistake& mistake, const review::Effort& effort);

} // namespace inarow
