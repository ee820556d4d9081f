#pragma once

#include "engine/search/game.hpp"
#include "engine/variants/five_board.hpp"

namespace inarow::ai {

/// Freestyle, exact five, Renju and Caro, for the alpha-beta search. It offers only the moves that
/// work with a stone already played, so its results are strong opinions and not proofs.
class FiveGame {
public:
    /// A player without foresight sees no run of fours beyond the depth of its search.
    /// With no tally, it cannot evaluate().
    FiveGame(const Scene& scene, bool foresight, FiveBoard::Tally tally = FiveBoard::Tally::Kept)
        : board_(scene, tally), foresight_(foresight) {}

    FiveBoard& board() { return board_; }

    std::uint64_t hash() const { return board_.hash(); }
    int side() const { return board_.mover(); }
    int pliesLeft() const { return board_.emptyPoints(); }
    search::Bounds bounds() const;
    search::Tension tension() const;
    search::Score evaluate() const;
    int quickWin(search::Budget& budget);
    void addOptions(search::Options& options) const;
    /// The same moves, with no rank.
    void addCandidates(search::Options& options) const;
    void play(search::Action action) { board_.play(action); }
    void undo() { board_.undo(); }

    /// These use the scene's cells.
    search::Action actionOf(Cell cell) const { return board_.pointOf(cell); }
    Move moveOf(search::Action action) const { return Move::stone(board_.cellOf(action)); }
    /// What a move does for the mover's own rows, with no thought of the waiter's.
    int ambition(search::Action action) const { return board_.shape(side(), action).worth.urge; }

private:
    search::Option optionAt(int point) const;

    FiveBoard board_;
    bool foresight_;
};

} // namespace inarow::ai
