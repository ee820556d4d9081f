#pragma once

#include <inarow/board.hpp>
#include <inarow/refusal.hpp>

namespace inarow {

/// The foul that a black stone on this empty cell would be under Renju, or Refusal::None.
Refusal renjuFoul(const Board& board, Cell cell);

/// Every cell where a black stone would be a foul, by column and then row.
std::vector<Cell> renjuFouls(const Board& board);

/// The overline, fours or threes that make the cell a foul, each from its first stone to its
/// last. Empty if it is no foul.
std::vector<Row> renjuFoulRows(const Board& board, Cell cell);

} // namespace inarow
