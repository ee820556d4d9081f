#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/variants/five_board.hpp"

namespace inarow::ai {

/// Adds the mover's legal moves whose threat level lies in the range, with no score.
void addMoves(const FiveBoard& board, ThreatLevel least, ThreatLevel most,
              search::ScoredMoves& moves);

/// Adds every legal move that could save the mover, when the opponent has a five or an open four
/// to play. Any other move loses, unless it makes five.
void addDefences(const FiveBoard& board, search::ScoredMoves& moves);

/// Looks briefly for a victory by continuous fours (VCF). The waiter must have no five to play.
/// Returns its plies, or 0.
int findVcf(FiveBoard& board, search::Budget& budget);

} // namespace inarow::ai
