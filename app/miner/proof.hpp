#pragma once

#include "engine/puzzles/puzzle.hpp"

#include <functional>

/// The positions must suit a TurnProver. All is counted in nodes, so it is the same on any machine.
/// Patience multiplies the nodes of the proofs that the network guides.
namespace inarow::miner {

/// The puzzle of the mover's shortest win, with no level and no id. There is none unless every
/// other move is shown not to win as soon, and few do.
std::optional<puzzles::Puzzle> proveWin(const Position& position, int patience = 1);

/// The same for the only defence. There is none unless every other turn is proved to lose, and this
/// one holds: by proof under gravity, and otherwise with fair chances after a far deeper look. In a
/// game of five it is also proved to outlast the others. That work is spared if a defence of its
/// length is not wanted.
std::optional<puzzles::Puzzle> proveDefence(const Position& position,
                                            const std::function<bool(int turns)>& isWanted = {},
                                            int patience = 1);

} // namespace inarow::miner
