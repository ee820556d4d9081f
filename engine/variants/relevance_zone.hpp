#pragma once

#include "engine/variants/threat_attack.hpp"

namespace inarow::ai {

/// The relevance zone of a VCT that has been proved within so many plies, with the attacker on
/// move: the empty points where one more stone of the defender's might spoil it. With a stone on
/// any other, the same moves win as soon. Nothing, if the budget ends first.
std::optional<std::vector<int>> relevanceZone(ThreatAttack& attack,
                                              search::ProofSearch<ThreatAttack>& proof, int plies,
                                              search::Budget& budget);

} // namespace inarow::ai
