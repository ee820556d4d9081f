#include "engine/ai/threat_prover.hpp"

#include "engine/search/proof_line.hpp"
#include "engine/variants/relevance_zone.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::ProofStatus;
using Mode = ThreatAttack::Mode;

/// Outside the crop, the defender may have a three to answer a three with, or a two to answer a
/// quiet move.
Mode soundOn(const CroppedPosition& crop, Mode wanted) {
    if (crop.missingOutside <= 2)
        return Mode::Vcf;
    return crop.missingOutside == 3 ? std::min(wanted, Mode::Vct) : wanted;
}

std::optional<NnueState> networkFor(const CroppedPosition& crop, Mode mode) {
    if (mode == Mode::Vcf)
        return std::nullopt;
    return NnueState(crop, Network::standard(crop.spec));
}

} // namespace

ThreatProver::ThreatProver(const Position& position, Colour attacker, Mode mode,
                           search::Proofs& proofs, const search::SearchTable* seen)
    : crop_(cropOf(position, Margin::ForProof)), network_(networkFor(crop_, mode)),
      patterns_(network_ ? std::nullopt : std::optional(FiveBoard(crop_))),
      attack_(network_ ? network_->board() : *patterns_, proofs, indexOf(attacker),
              soundOn(crop_, mode), {network_ ? &*network_ : nullptr, seen, crop_.interior}),
      proof_(attack_, proofs) {}

ProofStatus ThreatProver::prove(search::Budget& budget, int horizon) {
    return crop_.missingOutside > 1 ? proof_.prove(budget, horizon) : ProofStatus::Failed;
}

std::vector<Move> ThreatProver::line(search::Budget& budget) {
    const FiveBoard& board = attack_.board();
    const search::PlainMoves plain{
        [&] {
            return board.has(board.us(), ThreatLevel::Five) ? attack_.plainWin() : search::noAction;
        },
        [&](int /*plies*/, search::Budget& /*budget*/) { return attack_.plainWin(); },
        [&] { return vainDefence(); }};
    std::vector<Move> moves;
    for (const Action action :
         search::ProofLine<ThreatAttack>::draw(attack_, proof_, plain, budget)) {
        moves.push_back(action == FiveBoard::pass
                            ? Move::pass()
                            : Move::stone(crop_.onBoard(board.cellOf(action))));
    }
    return moves;
}

std::optional<std::vector<Cell>> ThreatProver::spoilers(search::Budget& budget) {
    if (prove(budget) != ProofStatus::Won)
        return std::nullopt;
    std::optional<std::vector<int>> zone = relevanceZone(attack_, proof_, proof_.plies(), budget);
    if (!zone)
        return std::nullopt;
    const FiveBoard& board = attack_.board();
    std::ranges::copy(board.points(board.them(), ThreatLevel::Five), std::back_inserter(*zone));
    std::vector<Cell> cells;
    for (const int point : *zone)
        cells.push_back(crop_.onBoard(board.cellOf(point)));
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

/// With no defence left, a block that is not enough; or if that is a foul, any move.
Action ThreatProver::vainDefence() {
    const FiveBoard& board = attack_.board();
    if (board.isLegal(attack_.plainWin()))
        return attack_.plainWin();
    Action any = FiveBoard::pass;
    board.forEachLivePoint([&](int point) {
        if (board.isLegal(point) && board.threat(board.us(), point) < ThreatLevel::Four &&
            (any == FiveBoard::pass ||
             board.threat(board.them(), point) > board.threat(board.them(), any)))
            any = point;
    });
    return any;
}

} // namespace inarow::ai
