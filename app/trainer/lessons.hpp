#pragma once

#include "app/trainer/playout.hpp"
#include "engine/nnue/stretch.hpp"

namespace inarow::trainer {

/// A position as the network sees it, and what it should say of it.
struct Lesson {
    using Point = std::array<ai::Stretch, 4>;

    int rules;
    int mover;
    ai::Role role;
    /// The mover's chance of winning.
    float chance;
    /// The empty points with a stone in sight. The moves that the search would try come first.
    std::vector<Point> points;
    /// How many those are, with the best one at the front. 0 where no move is worth learning.
    int options;
};

using Lessons = std::vector<Lesson>;

/// Adds each searched position in which the mover had a choice.
void addLessons(const Playout& playout, Lessons& lessons);

} // namespace inarow::trainer
