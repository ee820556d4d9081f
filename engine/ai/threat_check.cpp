#include "engine/ai/threat_check.hpp"

#include "engine/variants/threat_attack.hpp"

namespace inarow::ai {

search::Result searchWithThreats(PatternState& state, search::IterativeDeepening& search,
                                 search::Budget& budget) {
    constexpr std::size_t proofBytes = 4 << 20;
    constexpr int vetoes = 4;
    const int side = state.side();
    if (search::Budget glance = budget.share(10); search::isDecisive(search.deepen(glance).score))
        return search.deepen(budget);

    search::Proofs proofs(budget.nodesToCome() / 16, proofBytes);
    const auto winningMove = [&](int attacker, int percent) -> std::optional<search::Action> {
        search::Budget share = budget.share(percent);
        ThreatAttack attack(state.board(), proofs, attacker, ThreatAttack::Mode::Vct, {});
        search::ProofSearch proof(attack, proofs);
        if (proof.prove(share) != search::ProofStatus::Won)
            return std::nullopt;
        return proof.bestAction();
    };
    if (const auto win = winningMove(side, 12); win && *win != search::noAction)
        return {{*win}, search::winIn(search::maxDepth), search.result().depth};

    std::optional<search::Result> firstChoice;
    for (int veto = 0; veto < vetoes && budget.check(); ++veto) {
        search::Budget share = budget.share(60);
        const search::Result choice = search.deepen(share);
        if (search::isDecisive(choice.score))
            break;
        state.play(choice.pv.front());
        const bool loses = winningMove(side ^ 1, 25).has_value();
        state.undo();
        if (!loses || !search.dropBest())
            break;
        firstChoice = firstChoice.value_or(choice);
    }
    const search::Result result = search.deepen(budget);
    // When all is lost, the loss that was hardest to see is the best hope.
    return firstChoice && search::isLoss(result.score)
               ? search::Result{firstChoice->pv, result.score, result.depth}
               : result;
}

} // namespace inarow::ai
