#pragma once

#include "engine/search/proof_search.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/search/transposition_table.hpp"
#include "engine/variants/five_board.hpp"

#include <inarow/position.hpp>

namespace inarow::miner {

/// Minimax to a fixed depth in a game of five, over every move that could matter in the turns left.
/// A proof search tries only moves that threaten, so it can miss a win that starts with two quiet
/// ones. This shows that there is none.
class FiveMinimax {
public:
    /// The board must be small enough to be searched whole.
    FiveMinimax(const Position& position, Colour attacker);

    /// Whether the attacker wins within so many more turns, after a move that does not end the
    /// game.
    search::ProofStatus winsAfter(Move move, int turns, search::Budget& budget);

private:
    /// What is known of a position with the attacker on move.
    struct Bounds {
        std::uint64_t key;
        std::int32_t tooFewTurns;
        /// Or 0.
        std::int32_t enoughTurns;

        int worth() const { return tooFewTurns; }
    };

    /// After the budget has run out, their answers mean nothing.
    bool after(int point, int turns);
    bool attack(int turns);
    bool defend(int turns);
    /// Whether any of the moves from this index on has that result. It takes them off the stack.
    bool anyMove(std::size_t first, int turns, bool result);

    void addAttacks(int turns);
    void addDefences();
    bool mayMatter(int point, int turns) const;
    template <typename Wanted>
    void addMovesIf(Wanted isWanted);

    ai::CroppedPosition crop_;
    ai::FiveBoard board_;
    std::vector<int> points_;
    int attacker_;
    /// Under Renju, a plain four may win at once: its block may be a foul, or its own three false.
    bool foursMayWin_;
    search::TranspositionTable<Bounds> table_{1 << 19, 16 << 20};
    /// Those of every position on the path, one after another.
    search::ScoredMoves moves_;
    search::ScoredMoves defences_;
    search::Budget* budget_ = nullptr;
};

} // namespace inarow::miner
