#pragma once

#include "engine/search/iterative_deepening.hpp"
#include "engine/variants/pattern_state.hpp"

namespace inarow::ai {

/// Runs a search of the game with proof search beside it, which sees far along threats where
/// alpha-beta is short-sighted. It looks for a win first, and later vetoes a chosen move that would
/// let the opponent force one.
search::Result searchWithThreats(PatternState& state, search::IterativeDeepening& search,
                                 search::Budget& budget);

} // namespace inarow::ai
