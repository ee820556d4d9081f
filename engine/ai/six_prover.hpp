#pragma once

#include "engine/variants/six_attack.hpp"

namespace inarow::ai {

/// Proves one colour's win by threats in Connect6, and draws a line from the proof. It is used as a
/// ThreatProver is, so its horizon and its line are in stones.
class SixProver {
public:
    SixProver(const Position& position, Colour attacker, SixAttack::Mode mode,
              search::Proofs& proofs, const search::SearchTable* seen = nullptr);

    search::ProofStatus prove(search::Budget& budget, int horizon = search::anyPlies);
    std::vector<Move> line(search::Budget& budget);

private:
    struct Proof {
        Proof(const CroppedPosition& crop, int attacker, SixAttack::Mode mode,
              search::Proofs& proofs, const search::SearchTable* seen)
            : state(crop), attack(state, attacker, mode, seen), search(attack, proofs) {}

        SixState state;
        SixAttack attack;
        search::ProofSearch<SixAttack> search;
    };

    CroppedPosition crop_;
    /// There is none if nothing proved on the crop would hold.
    std::optional<Proof> proof_;
};

} // namespace inarow::ai
