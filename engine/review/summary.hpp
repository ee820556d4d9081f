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
    /// The step of the costliest move whose player never got those chances back.
    std::optional<int> turningPoint{};
};

Summary summarise(const Review& review);

} // namespace inarow::review
