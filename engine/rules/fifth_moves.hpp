#pragma once

#include <inarow/position.hpp>

/// The fifth moves of Renju's tournament openings. A position here has no set-up stones.
namespace inarow {

inline constexpr int stonesBeforeOffers = 4;

/// The other cells that a rotation or mirror about the middle of the stones takes this one to,
/// while it takes each stone to one of its colour. They may lie off the board.
std::vector<Cell> twinsOf(const Position& position, Cell cell);

/// The offered move that a cell is a twin of. The rules count only symmetries about the centre.
std::optional<Cell> symmetricalOffer(const Position& position, Cell cell);

/// What it means to pick a cell: an offer where nothing else will do, and otherwise a stone.
Move moveOn(const Position& position, Cell cell);

} // namespace inarow
