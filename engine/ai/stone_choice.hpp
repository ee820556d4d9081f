#pragma once

#include "engine/ai/computer.hpp"
#include "engine/search/random.hpp"
#include "engine/search/search_table.hpp"
#include "engine/variants/general_state.hpp"

namespace inarow::ai {

/// One player's means for one decision.
struct SearchContext {
    Level level;
    search::Random random;
    search::SearchTable& table;
    GeneralState::Mode outlook = GeneralState::Mode::Paranoid;
    int threads = 1;
    bool scoresForcedMove = false;
    /// Searched on the other threads, and so outside the budget.
    std::int64_t helpersNodes = 0;
};

/// The best stone for the colour on move, or a pass. The position must take a stone.
SearchResult chooseStone(const Position& position, SearchContext& context, search::Budget& budget);

/// The legal move nearest to a cell, avoiding a misère row if it can. The game must not be over,
/// and the position must take a stone.
Move nearestMove(const Position& position, Cell target);

} // namespace inarow::ai
