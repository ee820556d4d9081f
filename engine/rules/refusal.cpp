#include <inarow/refusal.hpp>

#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"

namespace inarow {
namespace {

Message patternFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::None:
        break;
    case Refusal::GameOver:
        return Message{"%1 cannot be played: the game is over"};
    case Refusal::OffBoard:
        return Message{"%1 is off the board"};
    case Refusal::Taken:
        return Message{"%1 is already taken"};
    case Refusal::MustChoose:
        return Message{"%1 must wait until a colour is chosen"};
    case Refusal::Unsupported:
        return Message{"%1 has an empty cell below it, and stones fall"};
    case Refusal::NotCentre:
        return Message{"%1 is not the centre, where this opening starts"};
    case Refusal::TooNearCentre:
        return Message{"%1 is too near the centre for this opening"};
    case Refusal::Overline:
        return Message{"%1 is forbidden: it makes an overline"};
    case Refusal::DoubleFour:
        return Message{"%1 is forbidden: it makes a double four"};
    case Refusal::DoubleThree:
        return Message{"%1 is forbidden: it makes a double three"};
    case Refusal::NoPassing:
        return Message{"passing is not allowed here"};
    case Refusal::NoSuchChoice:
        return Message{"the choice \"%1\" is not on offer"};
    case Refusal::NotPlaying:
        return Message{"that player is not in the game"};
    case Refusal::EarlyPass:
        return Message{"passing is not allowed in the first three moves"};
    case Refusal::TooFarFromCentre:
        return Message{"%1 is too far from the centre for this opening"};
    case Refusal::MustDeclare:
        return Message{"%1 must wait until the number of fifth moves is declared"};
    case Refusal::MustOffer:
        return Message{"%1 must wait until all the fifth moves are offered"};
    case Refusal::NotOffered:
        return Message{"%1 is not one of the offered fifth moves"};
    case Refusal::AlreadyOffered:
        return Message{"%1 is already offered"};
    case Refusal::Symmetrical:
        return Message{"%1 is symmetrical to a fifth move that is already offered"};
    }
    return Message{"%1 can be played"};
}

} // namespace

Message describe(Refusal refusal, Move move) {
    const bool aboutPoint = move.isOffer() && refusal != Refusal::NoSuchChoice;
    return {patternFor(refusal).pattern, {aboutPoint ? cellName(move.cell()) : moveName(move)}};
}

Message describe(Refusal refusal, Move move, const Position& position) {
    const OpeningStep step = position.openingStep();
    if (refusal == Refusal::Symmetrical)
        return Message{"%1 is symmetrical to %2, which is already offered",
                       {cellName(move.cell()),
                        cellName(symmetricalOffer(position, move.cell()).value_or(move.cell()))}};
    if (refusal == Refusal::TooFarFromCentre)
        return Message{"%1 is outside the central %2×%2, where this stone must go",
                       {moveName(move), std::to_string(2 * step.zone.distance + 1)}};
    if (refusal == Refusal::NoSuchChoice && step.kind == OpeningStep::Kind::Declare)
        return Message{"a number of fifth moves from 1 to %1 must be declared here",
                       {std::to_string(position.choices().size())}};
    if (refusal == Refusal::NoSuchChoice && move.isOffer())
        return Message{"%1 cannot be offered: no offer of a fifth move is due",
                       {cellName(move.cell())}};
    if (refusal == Refusal::MustChoose && position.phase() == Phase::Tournament)
        return Message{"%1 must wait for the choice to swap or keep", {cellName(move.cell())}};
    if (refusal == Refusal::NoPassing && allowsPassing(position.spec()) &&
        openingRule(position.spec().opening).offersFifthMoves())
        return Message{"passing is not allowed until move 6 is played"};
    return describe(refusal, move);
}

} // namespace inarow
