#pragma once

#include <inarow/game.hpp>

namespace inarow {

/// The seat's wins in the series, with the game as it now stands, so undo takes a win back.
int winsOf(const Game& game, Seat seat);
int drawsOf(const Game& game);

/// The next game of the series: the score carries over, and the second seat now moves first.
Record rematchOf(const Game& game);
/// The same with everyone keeping seat and colour, and the next colour moving first. Where the
/// rules or a set-up position say which colour starts, it is rematchOf().
Record rematchKeepingColours(const Game& game);

/// A game of its own that has the moves down to this node, with no players, score, clock or notes.
Record branchOf(const Record& record, NodeId node);

} // namespace inarow
