#pragma once

#include "engine/search/random.hpp"
#include "engine/variants/general_state.hpp"

namespace inarow::ai {

/// Monte Carlo tree search for three or more players, each out for themselves.
///
/// Alpha-beta needs two sides, so it takes the others for a team. The deeper it looks, the more it
/// fears plots that nobody would join, and the worse it plays. Returns the line it expects.
std::vector<search::Action> mcts(GeneralState& state, search::Random& random,
                                 search::Budget& budget);

} // namespace inarow::ai
