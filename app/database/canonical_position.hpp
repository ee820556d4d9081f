#pragma once

#include "engine/rules/symmetry.hpp"

#include <inarow/position.hpp>

namespace inarow::database {

/// The same for a position under any rotation or mirror, and by any order of moves.
using Key = std::uint64_t;
inline constexpr int keyBits = 54;

/// A stone or a pass, as it looks in the one orientation that a Key stands for.
using MoveCode = std::uint32_t;
inline constexpr int moveCodeBits = 20;
/// The game went no further.
inline constexpr MoveCode noMove = 0;

/// Whether positions of the two can be compared. Those of Renju and Gomoku can.
bool sameBoard(const GameSpec& a, const GameSpec& b);

/// Keeps a Zobrist hash of the stones in each orientation. The least is the canonical one.
class CanonicalPosition {
public:
    CanonicalPosition(const GameSpec& spec, const Setup& setup);
    explicit CanonicalPosition(const Position& position);

    void add(Stone stone);
    void setMover(Colour mover) { mover_ = mover; }
    /// Colour::None once the board itself has ended the game.
    Colour mover() const { return mover_; }

    Key key() const;
    /// Moves that are symmetrical in this position have the same code.
    MoveCode codeOf(Move move) const;
    /// Those moves, the highest first and then the furthest right.
    std::vector<Move> movesOf(MoveCode code) const;
    /// Every code is less than this.
    MoveCode codes() const;

private:
    MoveCode codeOf(Cell cell) const;
    std::uint64_t leastHash() const;

    GameSpec spec_;
    std::span<const Symmetry> symmetries_;
    std::uint64_t boardHash_;
    std::array<std::uint64_t, allSymmetries.size()> hashes_{};
    Colour mover_;
};

/// Who would have moved next, were it not for a resignation or the like.
Colour moverIn(const Position& position);

} // namespace inarow::database
