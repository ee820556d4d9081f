// The half of Position that follows the steps of an opening.

#include <inarow/position.hpp>

#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/opening.hpp"

#include <algorithm>
#include <span>

namespace inarow {
namespace {

Refusal checkZone(Zone zone, int fromCentre) {
    if (zone.kind == Zone::Kind::NearCentre)
        return fromCentre > zone.distance ? Refusal::TooFarFromCentre : Refusal::None;
    if (zone.kind == Zone::Kind::Centre && fromCentre > 0)
        return Refusal::NotCentre;
    return fromCentre < zone.distance ? Refusal::TooNearCentre : Refusal::None;
}

} // namespace

OpeningStep Position::openingStep() const {
    if (!inOpening())
        return {};
    const auto rest = std::span(opening_->steps).subspan(turn_.step);
    OpeningStep step{.kind = rest.front().kind,
                     .zone = rest.front().zone,
                     .stonesLeft = turn_.stonesLeftInStep,
                     .offers = turn_.offers,
                     .mayPlay = stepOfStone() != turn_.step};
    if (step.mayPlay && stepOfStone() < std::ssize(opening_->steps))
        step.zone = opening_->steps[stepOfStone()].zone;
    // One placing is several steps if its stones have zones of their own.
    for (auto next = rest.begin() + 1;
         step.kind == OpeningStep::Kind::Place && next != rest.end() && next->kind == step.kind &&
         next->seat == rest.front().seat;
         ++next)
        step.stonesLeft += next->stones;
    const bool offered = step.kind == OpeningStep::Kind::Select ||
                         (step.kind == OpeningStep::Kind::Offer && !step.mayPlay);
    step.coloursSettled = offered || std::ranges::count(rest, OpeningStep::Kind::Choose,
                                                        &OpeningRule::Step::kind) == 0;
    return step;
}

Phase Position::phase() const {
    if (inOpening() && opening_->offersFifthMoves())
        return Phase::Tournament;
    const OpeningStep step = openingStep();
    if (step.kind == OpeningStep::Kind::Place)
        return turn_.step == 0 ? Phase::PlaceThree : Phase::PlaceTwo;
    if (step.kind == OpeningStep::Kind::Choose)
        return turn_.step == 1 ? Phase::Choose : Phase::ChooseAgain;
    if (step.zone.kind == Zone::Kind::Anywhere)
        return inOpening() ? Phase::Replies : Phase::Play;
    return step.zone.kind == Zone::Kind::Centre ? Phase::Centre : Phase::AwayFromCentre;
}

std::vector<Move> Position::choices() const {
    return outcome_.over() || !inOpening() ? std::vector<Move>()
                                           : opening_->steps[turn_.step].choices();
}

std::vector<Cell> Position::offers() const {
    std::vector<Cell> cells;
    for (int ply = 0; inOpening() && ply < plies(); ++ply) {
        if (moveAt(ply).isOffer())
            cells.push_back(moveAt(ply).cell());
    }
    return cells;
}

int Position::stepOfStone() const {
    const OpeningRule::Step& step = opening_->steps[turn_.step];
    if (step.kind != OpeningStep::Kind::Offer || turn_.stonesLeftInStep < turn_.offers)
        return turn_.step;
    // A lone offer is simply played, which ends the opening.
    return turn_.offers == 1 ? static_cast<int>(opening_->steps.size()) : turn_.step + step.instead;
}

Refusal Position::checkStep(Cell cell) const {
    if (stepOfStone() == std::ssize(opening_->steps))
        return Refusal::None;
    switch (const OpeningRule::Step& step = opening_->steps[stepOfStone()]; step.kind) {
    case OpeningStep::Kind::Choose:
        return Refusal::MustChoose;
    case OpeningStep::Kind::Declare:
        return Refusal::MustDeclare;
    case OpeningStep::Kind::Offer:
        return Refusal::MustOffer;
    case OpeningStep::Kind::Select:
        return std::ranges::count(offers(), cell) > 0 ? Refusal::None : Refusal::NotOffered;
    default:
        return checkZone(step.zone, distance(cell, board_.centre()));
    }
}

Refusal Position::checkOffer(Cell cell) const {
    if (!choices().empty())
        return checkStep(cell);
    if (openingStep().kind != OpeningStep::Kind::Offer)
        return Refusal::NoSuchChoice;
    if (std::ranges::count(offers(), cell) > 0)
        return Refusal::AlreadyOffered;
    return symmetricalOffer(*this, cell) ? Refusal::Symmetrical : Refusal::None;
}

void Position::choose(Move choice) {
    if (choice.isOffer() && --turn_.stonesLeftInStep > 0)
        return;
    const bool takes = choice == Move::takeBlack() || choice == Move::takeWhite();
    if (takes)
        turn_.swapped = (seatToMove() == Seat::First) != (choice == Move::takeBlack());
    else if (choice == Move::swap())
        turn_.swapped = !turn_.swapped;
    else if (choice.kind() == Move::Kind::Declare)
        turn_.offers = static_cast<std::uint8_t>(choice.count());
    const bool branches = takes || choice == Move::swap();
    enterStep(turn_.step + 1 + (branches ? opening_->steps[turn_.step].skips : 0));
}

void Position::enterStep(int index) {
    turn_.step = index < std::ssize(opening_->steps) ? static_cast<std::uint8_t>(index) : noStep;
    if (!inOpening())
        return;
    const OpeningRule::Step& step = opening_->steps[index];
    turn_.stonesLeftInStep = step.kind == OpeningStep::Kind::Offer
                                 ? turn_.offers
                                 : static_cast<std::uint8_t>(step.stonesIn(spec_));
}

} // namespace inarow
