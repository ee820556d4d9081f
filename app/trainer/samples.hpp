#pragma once

#include "app/trainer/self_play_game.hpp"

namespace inarow::trainer {

/// A position, and what the network should say of it. Points are those of the board's Grid.
struct Sample {
    int rules;
    int size;
    /// The mover's chance of winning.
    float chance;
    /// In the order of play.
    std::vector<std::uint16_t> stones;
    /// Those that the search would try, the best first. None where no move is worth learning.
    std::vector<std::uint16_t> moves;

    int mover() const { return static_cast<int>(stones.size() % 2); }
};

using Samples = std::vector<Sample>;

/// Adds each searched position in which the mover had a choice.
void addSamples(const SelfPlayGame& game, Samples& samples);

} // namespace inarow::trainer
