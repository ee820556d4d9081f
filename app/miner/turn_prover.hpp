#pragma once

#include "engine/puzzles/puzzle.hpp"
#include "engine/search/proof_search.hpp"

namespace inarow::miner {

using puzzles::Line;

/// Asks of each turn in one position whether a colour wins after it, and how soon. The Solver finds
/// one win; a puzzle needs them all.
class TurnProver {
public:
    /// For a win of any length.
    static constexpr int anyTurns = 1000;

    /// The game must be one of five, Connect6 or one that suits the solver of gravity, on a board
    /// small enough to be searched whole. The mover must be at the start of a turn.
    static std::unique_ptr<TurnProver> make(const Position& position, Colour attacker);

    TurnProver() = default;
    TurnProver(const TurnProver&) = delete;
    TurnProver& operator=(const TurnProver&) = delete;
    virtual ~TurnProver() = default;

    /// The mover's turns. Any that is left out is no better for the mover than one that is listed.
    virtual std::vector<Line> turns() = 0;
    /// Whether the attacker wins within so many more turns, one at least, after a turn that does
    /// not end the game. Open means that it cannot tell. In a game of five, Failed rules out only a
    /// win by threats: FiveMinimax rules out the rest.
    virtual search::ProofStatus winsAfter(const Line& turn, int turns, search::Budget& budget) = 0;
};

} // namespace inarow::miner
