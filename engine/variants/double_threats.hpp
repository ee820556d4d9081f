#pragma once

#include "engine/variants/six_board.hpp"

namespace inarow::ai {

/// Adds the turns that leave the opponent no threat, and two threats to stop. If a turn leaves
/// three, it alone is added and the result is true. Scores say how much each turn builds.
///
/// With `after`, only turns with a stone in line with one of those. Where one stone is enough for
/// the double threat, only so many spare stones are tried with it.
bool addDoubleThreats(SixBoard& board, std::optional<Pair> after, int spareStones,
                      search::ScoredMoves& turns);

/// Adds the turns that stop a double threat, scored by what else they spoil and build.
void addBlocks(const SixBoard& board, const SixThreats& threats, search::ScoredMoves& turns);

} // namespace inarow::ai
