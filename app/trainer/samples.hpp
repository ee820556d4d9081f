#pragma once

#include "app/trainer/self_play_game.hpp"
#include "engine/nnue/line_code.hpp"

namespace inarow::trainer {

/// A position as the network sees it, and what it should say of it.
struct Sample {
    using Point = std::array<ai::LineCode, 4>;

    int rules;
    int mover;
    ai::Role role;
    /// The mover's chance of winning.
    float chance;
    /// The empty points with a stone in sight. The moves that the search would try come first.
    std::vector<Point> points;
    /// How many those are, with the best one at the front. 0 where no move is worth learning.
    int moves;
};

using Samples = std::vector<Sample>;

/// Adds each searched position in which the mover had a choice.
void addSamples(const SelfPlayGame& game, Samples& samples);

} // namespace inarow::trainer
