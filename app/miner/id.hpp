#pragma once

#include <inarow/position.hpp>

#include <string>

namespace inarow::miner {

/// The same for positions that differ only by a turn of the board, a mirror or a shift.
std::string idOf(const Position& position);

} // namespace inarow::miner
