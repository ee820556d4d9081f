#pragma once

#include "engine/ai/solution.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"

namespace inarow::ai {

/// Searches every move on the whole board, in any game that is past its opening and not over.
/// The table must serve nothing else.
Solution proveExhaustively(const Position& position, search::SearchTable& table,
                           search::Budget& budget);

} // namespace inarow::ai
