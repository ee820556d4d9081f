#pragma once

#include "engine/review/ranking.hpp"
#include "engine/review/review.hpp"

namespace inarow::review {

/// The verdict on a move from a position whose result is proved.
Verdict verdictByProof(Seat seat, Move move, const Evaluation& before, const Evaluation& after);

/// Weighs the positions of one game, and shares the time among them. Each call takes the position
/// as its owner has left it.
class MoveGrader {
public:
    /// The outlook before a move, and the verdict on it.
    using Ruling = std::pair<Evaluation, Verdict>;

    MoveGrader(Position& position, int moves, const Effort& effort);

    Evaluation appraise();
    /// A closer look at the move may improve on the outlook after it.
    Ruling judge(Move move, Evaluation& after);

private:
    struct Alternative {
        Line line;
        ExpectedScore chance;
    };

    Ruling judgeByProof(Move move, Evaluation before, Evaluation& after);
    Ruling judgeByEstimate(Move move, Evaluation& after);
    Ruling judgeSwap(Move move, const Evaluation& after) const;
    Ruling compare(Move move, ExpectedScore played, const std::optional<Alternative>& other,
                   const Evaluation& after) const;
    ExpectedScore chanceAfter(const Evaluation& after, const Ranking& ranking) const;
    ExpectedScore secondOpinion(Move move, ExpectedScore first);
    ExpectedScore chanceFor(const Candidate& candidate) const;

    void beginPosition();
    std::optional<Evaluation> proveNow();
    std::optional<Evaluation> proveAfter(Move move, int percent);
    Ranking rankNow(const Query& query, int percent);
    search::Budget budget(int percent) const;

    Position& position_;
    const Effort& effort_;
    search::SearchTable memory_;
    search::Duration deadline_;
    int positionsLeft_;
    /// The time for the position in hand, if nothing in it calls for a closer look.
    search::Duration allowance_{};
};

} // namespace inarow::review
