#pragma once

#include "engine/search/proof_search.hpp"
#include "engine/variants/five_board.hpp"

namespace inarow::ai {

/// Adds the mover's legal moves whose threat level lies in the range, with no score.
void addMoves(const FiveBoard& board, ThreatLevel least, ThreatLevel most,
              search::ScoredMoves& moves);

/// Adds every legal move that could save the mover, when the opponent has a five or an open four
/// to play. Any other move loses, unless it makes five.
void addDefences(const FiveBoard& board, search::ScoredMoves& moves);

/// Looks briefly for a victory by continuous fours (VCF). The waiter must have no five to play.
/// Returns its plies, or 0.
int findVcf(FiveBoard& board, search::Budget& budget);

/// An attempt to win by continuous fours (VCF) or threats (VCT), for a proof search.
class ThreatAttack {
public:
    enum class Mode : std::uint8_t { Vcf, Vct };

    ThreatAttack(FiveBoard& board, int attacker, Mode mode)
        : board_(board), attacker_(attacker), mode_(mode),
          salt_(search::splitMix64(~(2 * attacker + static_cast<int>(mode)))) {}

    std::uint64_t hash() const { return board_.hash() ^ salt_; }
    std::uint64_t hashAfter(search::Action action) const {
        return board_.hashAfter(action) ^ salt_;
    }
    bool attackerToMove() const { return board_.us() == attacker_; }
    search::ProofStatus status() const;
    void generateMoves(search::ScoredMoves& moves) const;
    void play(search::Action action) { board_.play(action); }
    void undo() { board_.undo(); }

private:
    FiveBoard& board_;
    int attacker_;
    Mode mode_;
    std::uint64_t salt_;
};

} // namespace inarow::ai
