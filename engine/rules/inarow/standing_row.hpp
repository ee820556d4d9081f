#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// A row already on the board that would have counted had a move made it. Reads the whole board.
std::optional<Row> standingRow(const Position& position);

} // namespace inarow
