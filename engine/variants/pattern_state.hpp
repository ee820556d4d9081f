#pragma once

#include "engine/search/search_state.hpp"
#include "engine/variants/five_board.hpp"

namespace inarow::ai {

/// Freestyle, exact five, Renju and Caro, for the alpha-beta search. It offers only the moves that
/// work with a stone already played, so its results are strong opinions and not proofs.
class PatternState {
public:
    /// A player without VCF sees no run of fours beyond the depth of its search.
    /// With no tally, it cannot evaluate().
    PatternState(const CroppedPosition& crop, bool useVcf,
                 FiveBoard::Tally tally = FiveBoard::Tally::Kept)
        : board_(crop, tally), useVcf_(useVcf) {}

    FiveBoard& board() { return board_; }

    std::uint64_t hash() const { return board_.hash(); }
    int side() const { return board_.us(); }
    int pliesLeft() const { return board_.emptyPoints(); }
    search::Bounds bounds() const;
    search::Tension tension() const;
    search::Score evaluate() const;
    int quickWin(search::Budget& budget);
    void generateMoves(search::ScoredMoves& moves) const;
    /// The same moves, with no score.
    void addCandidates(search::ScoredMoves& moves) const;
    void play(search::Action action) { board_.play(action); }
    void undo() { board_.undo(); }

    /// These use the crop's cells.
    search::Action actionOf(Cell cell) const { return board_.pointOf(cell); }
    Move moveOf(search::Action action) const { return Move::stone(board_.cellOf(action)); }
    /// What a move does for the mover's own rows, with no thought of the opponent's.
    int ambition(search::Action action) const { return board_.shape(side(), action).score.attack; }

private:
    search::ScoredMove optionAt(int point) const;

    FiveBoard board_;
    bool useVcf_;
};

} // namespace inarow::ai
