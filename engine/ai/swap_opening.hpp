#pragma once

#include "engine/ai/searcher.hpp"

namespace inarow::ai {

/// Where a colour is to be chosen: the one that stands better first.
Ranking rankChoices(const Position& position, const SearchRequest& request, Searcher& searcher,
                    search::Budget& budget);

/// Where stones are placed for the opponent to choose from. They will take the better colour, so
/// the stones aim at a position where neither is better. This plays one at random among many.
Ranking placeEvenly(const Position& position, Searcher& searcher, search::Budget& budget);

/// The same aim, for an analysis: the most even placings that it finds, each with all its stones.
Ranking rankPlacements(const Position& position, const SearchRequest& request, Searcher& searcher,
                       search::Budget& budget);

} // namespace inarow::ai
