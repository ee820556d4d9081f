#pragma once

#include "app/cli/command.hpp"
#include "app/cli/match_game.hpp"

namespace inarow::cli {

/// A match as the command line describes it.
struct MatchPlan {
    std::array<Opponent, 2> opponents;
    GameSpec spec;
    std::vector<Record> openings{};
    int games = 0;
    ai::Time time{};
    std::uint64_t seed = 0;
    /// The two leads in Elo that a sequential test chooses between.
    std::optional<std::pair<double, double>> sprt{};
    QString folder{};

    /// A plays each opening from every seat in turn.
    Pairing pairing(int game) const;
};

/// Plays so many games at once, tells of each as it ends, and prints the score. Throws Failure if
/// a game could not be saved.
void playMatch(MatchPlan plan, int jobs, bool asJson, Console& console);

} // namespace inarow::cli
