#include "engine/ai/parallel_proof.hpp"

#include "engine/ai/threat_prover.hpp"

namespace inarow::ai {
namespace {

/// The nodes between merges. With more, each works for longer on what the other has made needless.
constexpr std::int64_t nodesApart = 8192;

struct HalfProver {
    HalfProver(const Position& position, Colour attacker, search::Proofs& proofs, int half)
        : overlay(proofs, nodesApart),
          prover(position, attacker, ThreatAttack::Mode::Quiet, overlay) {
        prover.takeHalf(half);
    }

    search::Proofs overlay;
    ThreatProver prover;
};

} // namespace

search::ProofStatus proveInParallel(const Position& position, Colour attacker,
                                    search::Proofs& proofs, std::launch second,
                                    search::Budget& budget) {
    using search::ProofStatus;
    HalfProver one(position, attacker, proofs, 0);
    HalfProver other(position, attacker, proofs, 1);
    ProofStatus status = ProofStatus::Open;
    while (status == ProofStatus::Open && budget.check()) {
        const std::int64_t nodes = std::min(nodesApart, budget.nodesLeft() / 2 + 1);
        search::Budget ones = budget.fork(nodes);
        search::Budget others = budget.fork(nodes);
        std::future<ProofStatus> found =
            std::async(second, [&] { return other.prover.prove(others); });
        status = one.prover.prove(ones);
        if (const ProofStatus also = found.get(); status == ProofStatus::Open)
            status = also;
        one.overlay.merge();
        other.overlay.merge();
        budget.charge(ones.nodes() + others.nodes());
    }
    return status;
}

} // namespace inarow::ai
