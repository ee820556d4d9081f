#pragma once

#include "engine/search/proof_search.hpp"
#include "engine/search/search_table.hpp"
#include "engine/variants/six_state.hpp"

#include <unordered_map>

namespace inarow::ai {

/// One side's attempt to win Connect6 by threats, for a proof search. Its actions are Pairs, and
/// its plies whole turns.
class SixAttack {
public:
    enum class Mode : std::uint8_t {
        Vcdt,  ///< Victory by continuous double threats.
        Vcst,  ///< Also by single threats that leave the threat of a VCDT once blocked.
        Quiet, ///< Also by turns that leave such a threat after any one stone.
    };

    /// The wins that the main search has seen are tried first.
    SixAttack(SixState& state, int attacker, Mode mode, const search::SearchTable* seen = nullptr);

    std::uint64_t hash() const { return board_.hash() ^ salt_; }
    std::uint64_t hashAfter(search::Action action) const {
        return board_.hashAfter(Pair::of(action)) ^ salt_;
    }
    bool attackerToMove() const { return board_.us() == attacker_; }
    search::Expansion expand(int horizon, search::ProofMoves& moves, search::Budget& budget);
    void play(search::Action action);
    void undo();

    /// Where expand() gave a win of so many plies and no move, the first turn of that VCDT.
    search::Action plainWin(int plies, search::Budget& budget);
    /// Where the threats are too many to stop, a turn that stops some.
    search::Action vainDefence() const;

private:
    struct Expanded {
        search::Expansion expansion;
        search::ProofMoves moves;
    };

    search::Expansion expandAttack(int horizon, search::ProofMoves& moves, search::Budget& budget);
    void addAttacks(search::ProofMoves& moves, search::Budget& budget);
    void addLastStones(int first, int doubt, int count, search::ProofMoves& moves);
    search::Action expectedWin();

    search::Expansion expandDefence(int horizon, search::ProofMoves& moves, search::Budget& budget);
    bool addFreeTurns(search::Budget& budget);
    bool addLastDefences(search::ScoredMove first, search::Budget& budget);
    bool findThreat(SixZone& zone, search::Budget& budget);

    SixState& state_;
    SixBoard& board_;
    int attacker_;
    Mode mode_;
    const search::SearchTable* seen_;
    std::uint64_t salt_;
    std::vector<Pair> path_;
    /// A proof search comes back to a position many times.
    std::unordered_map<std::uint64_t, Expanded> expanded_;
    std::size_t movesKept_ = 0;

    // While defences are listed.
    search::ScoredMoves defences_;
    int turnsAllowed_ = 0;
    /// Of the longest VCDT that refutes a defence left out.
    int turnsNeeded_ = 0;
};

} // namespace inarow::ai
