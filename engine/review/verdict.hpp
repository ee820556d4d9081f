#pragma once

#include "engine/review/review.hpp"

/// The rules of grading, once the positions on each side of a move have been evaluated.
namespace inarow::review {

/// So small a difference is the search's own noise.
inline constexpr ExpectedScore negligible = 0.01;

/// A move that might have been played, as the first of its line.
struct Alternative {
    Evaluation evaluation;
    ExpectedScore chance;

    Move move() const { return evaluation.line.front(); }
    bool improvesOn(ExpectedScore played) const { return chance > played + negligible; }
};

/// How many plies longer the game lasts after a move than by the line that was known before it.
/// There is no answer unless both lines run to the end. The position is left as it was.
std::optional<int> delayBy(Position& position, Move move, const Evaluation& before,
                           const Evaluation& after);

/// Of a move from a position whose result is proved.
Verdict verdictByProof(Position& position, Move move, const Evaluation& before,
                       const Evaluation& after);

/// Of a move that the search found to be worth so much, beside the best other one.
Verdict verdictByEstimate(Seat seat, ExpectedScore played, const Evaluation& after,
                          const std::optional<Alternative>& other);

} // namespace inarow::review
