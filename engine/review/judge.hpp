#pragma once

#include "engine/review/ranking.hpp"
#include "engine/review/review.hpp"

namespace inarow::review {

/// The verdict on a move from a position whose result is proved.
Verdict verdictByProof(Seat seat, Move move, const Outlook& before, const Outlook& after);

/// Weighs the positions of one game, and shares the time among them. Each call takes the position
/// as its owner has left it.
class Judge {
public:
    /// The outlook before a move, and the verdict on it.
    using Ruling = std::pair<Outlook, Verdict>;

    Judge(Position& position, int moves, const Effort& effort);

    Outlook appraise();
    /// A closer look at the move may improve on the outlook after it.
    Ruling judge(Move move, Outlook& after);

private:
    struct Alternative {
        Line line;
        Chance chance;
    };

    Ruling judgeByProof(Move move, Outlook before, Outlook& after);
    Ruling judgeByEstimate(Move move, Outlook& after);
    Ruling judgeSwap(Move move, const Outlook& after) const;
    Ruling compare(Move move, Chance played, const std::optional<Alternative>& other,
                   const Outlook& after) const;
    Chance chanceAfter(const Outlook& after, const Ranking& ranking) const;
    Chance secondOpinion(Move move, Chance first);
    Chance chanceFor(const Candidate& candidate) const;

    void beginPosition();
    std::optional<Outlook> proveNow();
    std::optional<Outlook> proveAfter(Move move, int percent);
    Ranking rankNow(const Query& query, int percent);
    search::Budget budget(int percent) const;

    Position& position_;
    const Effort& effort_;
    ai::Memory memory_;
    search::Duration deadline_;
    int positionsLeft_;
    /// The time for the position in hand, if nothing in it calls for a closer look.
    search::Duration allowance_{};
};

} // namespace inarow::review
