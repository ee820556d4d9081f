#pragma once

#include "app/trainer/self_play_game.hpp"
#include "engine/nnue/network.hpp"

namespace inarow::trainer {

/// The computer playing itself, from random openings that it finds even.
class SelfPlay {
public:
    /// With no weights, it plays by the patterns alone.
    SelfPlay(const std::optional<ai::Weights>& weights, int nodesPerMove);

    /// The seed decides the whole game, with its rules among the family's. Threads may call this at
    /// once.
    SelfPlayGame play(std::uint64_t seed, Family family = Family::Five) const;
    /// Only the opening, which is not searched.
    SelfPlayGame opening(int rules, int size, std::uint64_t seed) const;

private:
    template <typename Use>
    SelfPlayGame withState(SelfPlayGame start, std::uint64_t seed, Use use) const;

    /// One for each of learnedRules, or none.
    std::vector<ai::Network> networks_;
    int nodesPerMove_;
};

} // namespace inarow::trainer
