#include "app/net/ledger.hpp"

#include "app/model/series.hpp"
#include "app/net/limits.hpp"

namespace inarow::net {
namespace {

Move madeBy(Move move, Seat seat) {
    return move.isDeparture() ? *parseMove(moveName(move), seat) : move;
}

} // namespace

Ledger::Ledger(const Terms& terms)
    : terms_(terms), game_(terms.game.newRecord()), vacant_(terms.remote) {}

Seat Ledger::seatOf(int player) const {
    const int count = terms_.game.spec.players;
    return seatAt((player + count - rematches_ % count) % count);
}

int Ledger::playerAt(Seat seat) const {
    return (indexOf(seat) + rematches_) % terms_.game.spec.players;
}

bool Ledger::isPlaying(Seat seat) const {
    return game_.position().isPlaying(game_.position().colourOf(seat));
}

std::optional<Error> Ledger::check(const Event& event, Judging judging) const {
    if (event.player >= terms_.game.spec.players)
        return Error{Fault::NotYourSeat};
    if (event.kind == Event::Kind::Sit)
        return vacant_[event.player] ? std::nullopt : std::optional(Error{Fault::NotYourSeat});
    if (vacant_.any())
        return Error{Fault::NotStarted};
    if (event.number != number_)
        return Error{Fault::WrongNumber};

    const Seat seat = seatOf(event.player);
    if (event.kind == Event::Kind::Move)
        return checkMove(madeBy(event.move, seat), seat, judging);
    if (event.kind == Event::Kind::Offer)
        return checkOffer(event);
    if (!offer_ || offer_->to != seat || offer_->kind != event.what)
        return Error{Fault::BadOffer};
    return std::nullopt;
}

std::optional<Error> Ledger::checkMove(Move move, Seat seat, Judging judging) const {
    const Position& position = game_.position();
    const bool timed = terms_.game.clock.kind != TimeControl::Kind::None;
    if (move == Move::agreeDraw() || move == Move::forfeit(seat) ||
        (move == Move::timeout(seat) && !timed))
        return Error{Fault::IllegalMove};
    if (move != Move::resign(seat) && !position.outcome().over() && position.seatToMove() != seat)
        return Error{Fault::NotYourTurn};
    const Refusal refusal = position.check(move);
    if (refusal == Refusal::None || (refusal == Refusal::EarlyPass && judging == Judging::Record))
        return std::nullopt;
    return Error{Fault::IllegalMove, QString::fromStdString(describe(refusal, move).text())};
}

std::optional<Error> Ledger::checkOffer(const Event& event) const {
    const Seat seat = seatOf(event.player);
    const bool over = game_.position().outcome().over();
    const bool fits = event.what == Offer::Kind::Rematch ? over : !over && isPlaying(seat);
    if (!fits || offer_ ||
        (event.what == Offer::Kind::Takeback && beforeLastTurn(seat) == NodeId::None))
        return Error{Fault::BadOffer};
    if (!over && offered_.at(static_cast<int>(event.what))[event.player])
        return Error{Fault::BadOffer};
    if (size_ >= terms_.game.spec.width * terms_.game.spec.height + spareEvents)
        return Error{Fault::HistoryFull};
    return std::nullopt;
}

// A takeback never brings back someone who has left the game, as they have no say in it.
NodeId Ledger::beforeLastTurn(Seat seat) const {
    const GameTree& tree = game_.tree();
    NodeId node = game_.head();
    for (; node != NodeId::Root && tree.ply(node).seat != seat; node = tree.parent(node)) {
        if (!isPlaying(tree.ply(node).seat))
            return NodeId::None;
    }
    if (node == NodeId::Root)
        return NodeId::None;
    while (node != NodeId::Root && tree.ply(node).seat == seat)
        node = tree.parent(node);
    return node;
}

void Ledger::add(const Event& event) {
    ++size_;
    const Seat seat = seatOf(event.player);
    switch (event.kind) {
    case Event::Kind::Sit:
        vacant_.reset(event.player);
        game_.setParticipant(seat, {.name = event.name.toStdString()});
        break;
    case Event::Kind::Move:
        std::ignore = game_.play(madeBy(event.move, seat), event.spent, Judging::Record);
        nextNumber();
        break;
    case Event::Kind::Offer:
        offered_.at(static_cast<int>(event.what)).set(event.player);
        offer_ = {seat, seat, event.what};
        passOffer();
        break;
    case Event::Kind::Accept:
        passOffer();
        break;
    case Event::Kind::Decline:
        offer_.reset();
        break;
    }
}

void Ledger::passOffer() {
    if (const std::optional<Offer> next = offer_->passedOn(game_.position())) {
        offer_ = next;
    } else {
        carryOut(*offer_);
        nextNumber();
    }
}

void Ledger::carryOut(const Offer& offer) {
    switch (offer.kind) {
    case Offer::Kind::Draw:
        std::ignore = game_.play(Move::agreeDraw());
        break;
    case Offer::Kind::Takeback:
        for (const NodeId target = beforeLastTurn(offer.from); game_.head() != target;)
            game_.undo();
        break;
    case Offer::Kind::Rematch:
        game_ = Game(rematchOf(game_));
        ++rematches_;
        break;
    }
}

void Ledger::nextNumber() {
    ++number_;
    offer_.reset();
    offered_ = {};
}

} // namespace inarow::net
