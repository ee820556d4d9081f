#pragma once

#include "engine/variants/general_state.hpp"

namespace inarow::ai {

/// One colour's attempt to win by threats, for any K, as a game for a search at full breadth. Two
/// players place a stone a turn, with no fouls and no misère.
///
/// The attacker may only go on threatening. The defender gets every move that is not known to lose,
/// and a position with no threat scores 0. So the attacker's win is a proof, and nothing else is.
class GeneralAttack {
public:
    /// The crop must outlive it, and leave out no row that lacks only one stone.
    GeneralAttack(const CroppedPosition& crop, Colour attacker);

    std::uint64_t hash() const { return state_.hash() ^ salt_; }
    int side() const { return state_.side(); }
    bool isOver() const { return state_.isOver(); }
    int pliesLeft() const { return state_.pliesLeft(); }
    search::Bounds bounds() const;
    search::Tension tension() const { return state_.tension(); }
    search::Score evaluate() const { return 0; }
    int quickWin(search::Budget& /*budget*/) const { return 0; }
    void generateMoves(search::ScoredMoves& moves);
    void play(search::Action action) { state_.play(action); }
    void undo() { state_.undo(); }

    /// These use the crop's cells.
    search::Action actionOf(Cell cell) const { return state_.actionOf(cell); }
    Move moveOf(search::Action action) const { return state_.moveOf(action); }

private:
    void addDefences(search::ScoredMoves& moves);
    std::optional<Cell> findFork();
    bool isFork(search::Action action);
    void addGaps(Colour colour, int mostMissing, search::ScoredMoves& moves) const;
    void addGaps(const Row& row, search::ScoredMoves& moves) const;

    const CroppedPosition& crop_;
    Colour attacker_;
    std::uint64_t salt_;
    GeneralState state_;
};

} // namespace inarow::ai
