#pragma once

#include "engine/ai/solution.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"

namespace inarow::ai {

/// Searches every move on the whole board, in any game that is past its opening and not over.
/// The table must serve nothing but these two.
Solution proveExhaustively(const Position& position, search::SearchTable& table,
                           search::Budget& budget);

/// Searches every line of threats, for either player: see GeneralAttack. Its cost does not grow
/// with the board. It proves nothing in a game that it does not suit.
Solution proveByForks(const Position& position, search::SearchTable& table, search::Budget& budget);

} // namespace inarow::ai
