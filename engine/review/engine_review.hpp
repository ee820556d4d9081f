#pragma once

#include "engine/review/analysis.hpp"
#include "engine/review/review.hpp"

/// A review by an added engine, of a game for two with one stone a turn.
namespace inarow::review {

/// Has the engine analyse a position, with up to so many lines. There are none only after a
/// request to stop. What it throws ends the review.
using AskEngine = std::function<Analysis(const Position& position, int lines)>;

/// Whether an engine can say anything of a position. It knows no opening's rule, and may fall over
/// a four whose only block is a foul.
bool suitsAnEngine(const Position& position);

/// What the effort allows an engine for one position.
std::chrono::milliseconds engineTime(const Effort& effort);

/// As reviewMoves() and reviewAgain(). The computer does what the engine cannot: it grades the
/// opening, and rates the moves of an engine that gives no chances. It also has a brief try at
/// proving each forced result that the engine claims.
Review reviewMoves(const AskEngine& ask, Position end, int moves, const Effort& effort,
                   const Progress& progress = {});
Review reviewAgain(const AskEngine& ask, Position end, Review steps, int index,
                   const Effort& effort);

/// The first claim in a review that is rated, or else the first of any kind.
std::optional<Claim> claimIn(const Review& review);

} // namespace inarow::review
