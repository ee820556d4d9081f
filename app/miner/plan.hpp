#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::miner {

/// How many puzzles are wanted of one kind and length.
struct Quota {
    puzzles::Kind kind;
    int leastTurns;
    int mostTurns;
    int count;
    /// For one that is too rare to be left to chance.
    std::optional<puzzles::Theme> theme{};
};

struct Plan {
    GameSpec spec;
    std::vector<Quota> quotas;
    /// It stops after so many, whatever is still wanted.
    int games;
    std::uint64_t seed = 1;
};

/// The plan of the collection's puzzles for a rule set, if it has any.
std::optional<Plan> planFor(std::string_view rules);

} // namespace inarow::miner
