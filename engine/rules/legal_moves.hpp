#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Every choice, stone and pass that the seat on move may play.
std::vector<Move> legalMoves(const Position& position);

/// How many have not dropped out.
int playersLeft(const Position& position);

} // namespace inarow
