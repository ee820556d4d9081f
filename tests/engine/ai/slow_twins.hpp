#pragma once

#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/support/random_games.hpp"

/// Plain ways to the answers that the searches give, which use nothing but the rules.
namespace inarow::test {

/// Time passes by a millisecond each time that it is read, so a search repeats exactly.
ai::SearchOptions thinking(int level, std::uint64_t seed = 1, int ticks = 100'000);
search::Budget nodeBudget(std::int64_t nodes);

/// For the seat, against all the others together, by trying everything.
ai::Value minimax(Position& position, Seat seat);

/// The cells where the colour on move wins at once.
std::vector<Cell> winningCells(Position position);

/// Adds random stones, none of which ends the game, until so few cells are empty or it is stuck.
Position filledUntil(Dice& dice, Position position, int emptyCells);

/// A set-up position, from lists such as "h8 i9".
Position setUp(const GameSpec& spec, const char* black, const char* white,
               Colour toMove = Colour::Black);

} // namespace inarow::test
