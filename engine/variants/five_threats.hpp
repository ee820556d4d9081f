#pragma once

#include "engine/search/proof_search.hpp"
#include "engine/variants/five_board.hpp"

namespace inarow::ai {

/// Adds the mover's legal moves whose force lies in the range, with no rank.
void addMoves(const FiveBoard& board, Force least, Force most, search::Options& options);

/// Adds every legal move that could save the mover, when the waiter has a five or an open four
/// to play. Any other move loses, unless it makes five.
void addDefences(const FiveBoard& board, search::Options& options);

/// Looks briefly for a win by continuous fours. The waiter must have no five to play.
/// Returns its plies, or 0.
int winByFours(FiveBoard& board, search::Budget& budget);

/// An attempt to win by threats alone, for a proof search.
class ThreatAttack {
public:
    enum class Means : std::uint8_t { Fours, ThreesAndFours };

    ThreatAttack(FiveBoard& board, int attacker, Means means)
        : board_(board), attacker_(attacker), means_(means),
          salt_(search::scatter(~(2 * attacker + static_cast<int>(means)))) {}

    std::uint64_t hash() const { return board_.hash() ^ salt_; }
    std::uint64_t hashAfter(search::Action action) const {
        return board_.hashAfter(action) ^ salt_;
    }
    bool attackerToMove() const { return board_.mover() == attacker_; }
    search::Verdict verdict() const;
    void addOptions(search::Options& options) const;
    void play(search::Action action) { board_.play(action); }
    void undo() { board_.undo(); }

private:
    FiveBoard& board_;
    int attacker_;
    Means means_;
    std::uint64_t salt_;
};

} // namespace inarow::ai
