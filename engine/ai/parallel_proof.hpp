#pragma once

#include "engine/search/proof_search.hpp"

#include <inarow/position.hpp>

#include <future>

namespace inarow::ai {

/// Two provers share the defences to one colour's attack in a game of five, and leave what they
/// find in the table. It is the same whether the second has a thread of its own or is deferred.
search::ProofStatus proveInParallel(const Position& position, Colour attacker,
                                    search::Proofs& proofs, std::launch second,
                                    search::Budget& budget);

} // namespace inarow::ai
