#pragma once

#include "engine/review/verdict.hpp"

namespace inarow::review {

/// With less than this, a forced loss is likely enough to be worth a deep look for its proof.
inline constexpr ExpectedScore desperate = 0.22;

/// In first looks.
inline constexpr double closerLook = 2;
inline constexpr double deepLook = 20;

/// Spends a review's effort on looks at one position, which its owner moves along the game. Each
/// look asks for so many first looks' worth, and for the least that it must have.
class Examiner {
public:
    /// A played move, for which a better one is sought.
    struct Suspect {
        Move move;
        ExpectedScore chance;
        /// The looks that condemned it.
        double looked;
        bool atTurningPoint;
    };

    /// The effort is shared among so many moves.
    Examiner(Position& position, int moves, const Effort& effort);

    EffortShares& shares() { return shares_; }

    ai::Assessment assess(const ai::SearchRequest& request, double looks, double least,
                          bool mayBeLost = true);
    Evaluation evaluateAfter(Move move, double looks, double least);
    /// What a move is worth to its player, given the evaluation after it.
    ExpectedScore chanceOfMove(Move move, const Evaluation& after);
    void shorten(Evaluation& proof, double looks);

    /// The best other move that stands up to a deeper look than the one that condemned the suspect,
    /// starting from a first ranking of them. If it proves the position instead, it sets the proof.
    std::optional<Alternative> soundAlternative(const Suspect& suspect, ai::Ranking others,
                                                Evaluation& proof);

private:
    std::optional<Evaluation> examine(const Suspect& suspect, Move move, ExpectedScore hoped);

    Position& position_;
    EffortShares shares_;
    ai::Solver solver_;
};

} // namespace inarow::review
