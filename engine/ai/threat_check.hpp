#pragma once

#include "engine/search/deepening.hpp"
#include "engine/variants/five_game.hpp"

namespace inarow::ai {

/// Runs a search of the game with proof search beside it, which sees far along threats where
/// alpha-beta is short-sighted. It looks for a win first, and later vetoes a chosen move that would
/// let the opponent force one.
search::Result searchWithThreats(FiveGame& game, search::Deepening& search, search::Budget& budget);

} // namespace inarow::ai
