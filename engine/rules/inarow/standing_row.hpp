#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// The row that the stone on this cell would make, were it placed now.
std::optional<Row> rowThrough(const Position& position, Cell cell);

/// A row already on the board that would have counted had a move made it. Reads the whole board.
std::optional<Row> standingRow(const Position& position);

} // namespace inarow
