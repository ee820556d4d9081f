#pragma once

#include "app/miner/turn_prover.hpp"

/// A turn of Connect6 is one of some 50,000 pairs, so each prover takes only what it can afford.
namespace inarow::miner {

/// For the mover's own win. It is exact, and can tell only up to a win in three.
std::unique_ptr<TurnProver> sixAttackProver(const Position& position);

/// For the opponent's win. It lists no turn unless the mover needs both stones to block.
std::unique_ptr<TurnProver> sixDefenceProver(const Position& position);

} // namespace inarow::miner
