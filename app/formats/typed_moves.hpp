#pragma once

#include "app/formats/reading.hpp"

namespace inarow::formats {

/// Reads a list that a person typed, in any form that a file may have, as strictly as clicks on the
/// board: the first fault is an error, such as "move 3: h8 is already taken". Where nothing tells
/// the game, it is tic-tac-toe.
Result<LoadedGame> playTypedMoves(const PartialSpec& stated, const QString& text);

} // namespace inarow::formats
