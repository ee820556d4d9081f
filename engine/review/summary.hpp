#pragma once

#include "engine/review/review.hpp"

namespace inarow::review {

/// How one seat played.
struct Tally {
    std::array<int, grades.size()> counts{};
    /// From 0 to 1, the mean over its moves. A move that gives nothing away scores 1, and one that
    /// gives away as much as a blunder scores 0. There is none without a graded move.
    std::optional<double> accuracy{};

    int count(Grade grade) const { return counts.at(static_cast<std::size_t>(grade)); }
};

struct Summary {
    std::array<Tally, maxPlayers> seats{};
    /// The step of the move that lost by force for good; or else of the costliest move whose player
    /// never got those chances back. A lost game has one, unless no move of its loser cost
    /// anything.
    std::optional<int> turningPoint{};
    /// Where a game was lost slowly, with no one move to blame: the steps that cost most, in order.
    std::vector<int> costliest{};

    bool lostSlowly() const { return !costliest.empty(); }
};

Summary summarise(const Review& review);

} // namespace inarow::review
