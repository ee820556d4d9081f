#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Whether the game has passes, two of which in a row are a draw.
constexpr bool allowsPassing(const GameSpec& spec) {
    return spec.restriction == Restriction::Renju;
}

/// Where a stone aimed at a cell of the board comes to rest. A full column gives its top cell.
Cell landingCell(const Position& position, Cell aim);

/// Every choice, offer, stone and pass that the seat on move may play.
std::vector<Move> legalMoves(const Position& position);

/// The choice that changes least, for those who know only the stones. There must be choices.
Move plainestChoice(const Position& position);

/// Whether the seat on move can end the game in a draw by answering a pass with another.
bool mayDrawByPassing(const Position& position);

/// How many have not dropped out.
int playersLeft(const Position& position);

} // namespace inarow
