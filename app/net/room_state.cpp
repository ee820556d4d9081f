#include "app/net/room_state.hpp"

#include "app/model/series.hpp"
#include "app/net/limits.hpp"

namespace inarow::net {
namespace {

Move madeBy(Move move, Seat seat) {
    return move.isDeparture() ? *parseMove(moveName(move), seat) : move;
}

} // namespace

RoomState::RoomState(const RoomSettings& settings)
    : settings_(settings), game_(settings.game.newRecord()), vacant_(settings.remote) {}

Seat RoomState::seatOf(int player) const {
    const int count = settings_.game.spec.players;
    return seatAt((player + count - rematches_ % count) % count);
}

int RoomState::playerAt(Seat seat) const {
    return (indexOf(seat) + rematches_) % settings_.game.spec.players;
}

bool RoomState::isPlaying(Seat seat) const {
    return game_.position().isPlaying(game_.position().colourOf(seat));
}

std::optional<Error> RoomState::check(const Event& event, Judging judging) const {
    if (event.player >= settings_.game.spec.players)
        return Error{ErrorCode::NotYourSeat};
    if (event.kind == Event::Kind::Sit)
        return vacant_[event.player] ? std::nullopt : std::optional(Error{ErrorCode::NotYourSeat});
    if (vacant_.any())
        return Error{ErrorCode::NotStarted};
    if (event.number != number_)
        return Error{ErrorCode::WrongNumber};

    const Seat seat = seatOf(event.player);
    if (event.kind == Event::Kind::Move)
        return checkMove(madeBy(event.move, seat), seat, judging);
    if (event.kind == Event::Kind::Offer)
        return checkOffer(event);
    if (!offer_ || offer_->to != seat || offer_->kind != event.what)
        return Error{ErrorCode::BadOffer};
    return std::nullopt;
}

std::optional<Error> RoomState::checkMove(Move move, Seat seat, Judging judging) const {
    const Position& position = game_.position();
    const bool timed = settings_.game.clock.kind != TimeControl::Kind::None;
    if (move == Move::agreeDraw() || move == Move::forfeit(seat) ||
        (move == Move::timeout(seat) && !timed))
        return Error{ErrorCode::IllegalMove};
    if (move != Move::resign(seat) && !position.outcome().over() && position.seatToMove() != seat)
        return Error{ErrorCode::NotYourTurn};
    const Refusal refusal = position.check(move);
    if (refusal == Refusal::None || (refusal == Refusal::EarlyPass && judging == Judging::Record))
        return std::nullopt;
    return Error{ErrorCode::IllegalMove,
                 QString::fromStdString(describe(refusal, move, position).text())};
}

std::optional<Error> RoomState::checkOffer(const Event& event) const {
    const Seat seat = seatOf(event.player);
    const bool over = game_.position().outcome().over();
    const bool fits = event.what == Offer::Kind::Rematch ? over : !over && isPlaying(seat);
    if (!fits || offer_ ||
        (event.what == Offer::Kind::Takeback && beforeLastTurn(seat) == NodeId::None))
        return Error{ErrorCode::BadOffer};
    if (!over && offered_.at(static_cast<int>(event.what))[event.player])
        return Error{ErrorCode::BadOffer};
    if (size_ >= settings_.game.spec.width * settings_.game.spec.height + spareEvents)
        return Error{ErrorCode::HistoryFull};
    return std::nullopt;
}

// A takeback never brings back someone who has left the game, as they have no say in it.
NodeId RoomState::beforeLastTurn(Seat seat) const {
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

void RoomState::add(const Event& event) {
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

void RoomState::passOffer() {
    if (const std::optional<Offer> next = offer_->passedOn(game_.position())) {
        offer_ = next;
    } else {
        carryOut(*offer_);
        nextNumber();
    }
}

void RoomState::carryOut(const Offer& offer) {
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

void RoomState::nextNumber() {
    ++number_;
    offer_.reset();
    offered_ = {};
}

} // namespace inarow::net
