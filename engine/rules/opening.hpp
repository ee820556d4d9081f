#pragma once

#include <inarow/position.hpp>

namespace inarow {

std::optional<Message> validateOpening(const GameSpec& spec);

Phase firstPhase(Opening opening);
/// The phase once the board holds this many stones, the last of them just placed.
Phase phaseAfterStone(const GameSpec& spec, Phase phase, int stones);
/// What the opening has against a stone on this empty cell.
Refusal openingRefusal(const GameSpec& spec, Phase phase, const Board& board, Cell cell);

} // namespace inarow
