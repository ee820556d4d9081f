#pragma once

#include "engine/ai/searcher.hpp"

namespace inarow::ai {

/// Whether the position is at a step of an opening in which colours can change hands.
bool inSwapOpening(const Position& position);

/// The best moves at such a step, whichever kind it is.
Ranking rankOpeningMoves(const Position& position, const SearchRequest& request, Searcher& searcher,
                         search::Budget& budget);

/// Whether two play, one stone a turn, and the seat on move may put a stone where it likes.
bool hasEvenMoves(const Position& position);

/// The stones that leave neither colour better, each line with all that are still to be placed.
/// They are the best where the opponent may then take the better colour.
Ranking rankEvenMoves(const Position& position, const SearchRequest& request, Searcher& searcher,
                      search::Budget& budget);

} // namespace inarow::ai
