#include "engine/ai/six_prover.hpp"

#include "engine/search/proof_line.hpp"

namespace inarow::ai {
namespace {

/// Outside the crop, the stones that the attack leaves the defender free must make no threat.
SixAttack::Mode soundSixMode(const CroppedPosition& crop, SixAttack::Mode wanted) {
    if (crop.missingOutside <= 3)
        return SixAttack::Mode::Vcdt;
    return crop.missingOutside == 4 ? std::min(wanted, SixAttack::Mode::Vcst) : wanted;
}

} // namespace

SixProver::SixProver(const Position& position, Colour attacker, SixAttack::Mode mode,
                     search::Proofs& proofs, const search::SearchTable* seen)
    : crop_(cropOf(position, Margin::ForProof)) {
    if (crop_.missingOutside > 2 && SixBoard::suits(crop_))
        proof_.emplace(crop_, indexOf(attacker), soundSixMode(crop_, mode), proofs, seen);
}

search::ProofStatus SixProver::prove(search::Budget& budget, int horizon) {
    if (!proof_)
        return search::ProofStatus::Failed;
    const int turns = 1 + (horizon - crop_.stonesLeft + 1) / 2;
    return proof_->search.prove(budget, horizon == search::anyPlies ? horizon : turns);
}

std::vector<Move> SixProver::line(search::Budget& budget) {
    SixAttack& attack = proof_->attack;
    const search::PlainMoves plain{
        [&] {
            const std::optional<Pair> win = proof_->state.board().winInHand();
            return win ? win->action() : search::noAction;
        },
        [&](int plies, search::Budget& overtime) { return attack.plainWin(plies, overtime); },
        [&] { return attack.vainDefence(); }};
    std::vector<Move> moves;
    for (const search::Action turn :
         search::ProofLine<SixAttack>::draw(attack, proof_->search, plain, budget)) {
        for (const int point : {Pair::of(turn).first, Pair::of(turn).second}) {
            if (point != 0)
                moves.push_back(crop_.onBoard(proof_->state.moveOf(point)));
        }
    }
    return moves;
}

} // namespace inarow::ai
