#pragma once

#include "engine/variants/threat_attack.hpp"

namespace inarow::ai {

/// Proves one colour's win by threats in a game of five, and draws a line from the proof.
class ThreatProver {
public:
    /// `seen` holds what a Searcher found in the same position, if its wins are to be tried first.
    ThreatProver(const Position& position, Colour attacker, ThreatAttack::Mode mode,
                 search::Proofs& proofs, const search::SearchTable* seen = nullptr);

    search::ProofStatus prove(search::Budget& budget, int horizon = search::anyPlies);
    void takeHalf(int half) { proof_.takeHalf(half); }

    /// After a proof, its line against the longest defence. What is left of the budget goes on
    /// making that shorter. It is empty only after a request to stop, or if the table has lost
    /// too much of the proof.
    std::vector<Move> line(search::Budget& budget);

    /// After a proof with the attacker on move, the cells where a stone of the defender's, put
    /// there first, might spoil it. Nothing, if the budget ends before they are known.
    std::optional<std::vector<Cell>> spoilers(search::Budget& budget);

    /// If not, a failure to prove says nothing of the whole board.
    bool seesWholeBoard() const { return crop_.interior.empty(); }

private:
    search::Action vainDefence();

    CroppedPosition crop_;
    std::optional<NnueState> network_;
    std::optional<FiveBoard> patterns_;
    ThreatAttack attack_;
    search::ProofSearch<ThreatAttack> proof_;
};

} // namespace inarow::ai
