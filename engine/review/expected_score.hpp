#pragma once

#include "engine/search/score.hpp"

namespace inarow::review {

/// The share of the point that a player can expect, from 0 to 1. A draw is shared equally.
using ExpectedScore = double;

/// A search that sees the end of the game, but has not proved it, stays this far from certainty.
inline constexpr ExpectedScore doubt = 0.01;

/// What a search's score is worth to the player on move, among so many who still play.
ExpectedScore expectedScore(search::Score score, double scale, int players = 2);

int percent(ExpectedScore chance);

} // namespace inarow::review
