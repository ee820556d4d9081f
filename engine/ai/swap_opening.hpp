#pragma once

#include "engine/ai/stone_choice.hpp"

namespace inarow::ai {

/// In Phase::Choose and Phase::ChooseAgain: the colour that stands better.
SearchResult chooseColour(const Position& position, SearchContext& context, search::Budget& budget);

/// In Phase::PlaceThree and Phase::PlaceTwo. The opponent will take the better colour, so the
/// stones aim at a position where neither is better.
SearchResult placeEvenly(const Position& position, SearchContext& context, search::Budget& budget);

} // namespace inarow::ai
