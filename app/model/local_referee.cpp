#include "app/model/local_referee.hpp"

#include "app/model/match.hpp"
#include "app/model/series.hpp"

namespace inarow {

void LocalReferee::propose(Seat /*seat*/, Move move) {
    match_.follow(move);
}

void LocalReferee::offer(Seat seat, Offer::Kind kind) {
    switch (kind) {
    case Offer::Kind::Draw:
        passOn({seat, seat});
        break;
    case Offer::Kind::Takeback:
        match_.continueFrom(beforeLastHumanMove());
        break;
    case Offer::Kind::Rematch:
        match_.start(rematchOf(match_.model().game()));
        break;
    }
}

void LocalReferee::answer(Seat seat, bool accepted) {
    if (accepted) {
        passOn(*match_.offer());
    } else {
        match_.follow(Standing::local());
        emit declined(seat);
    }
}

void LocalReferee::passOn(const Offer& offer) {
    if (const std::optional<Offer> next = offer.passedOn(match_.model().live()))
        match_.follow(Standing::local(next));
    else
        match_.follow(Move::agreeDraw());
}

// With only computers at the table, it is one move back.
NodeId LocalReferee::beforeLastHumanMove() const {
    const GameTree& tree = match_.model().tree();
    NodeId last = match_.model().game().head();
    while (match_.anyHuman() && !match_.isHuman(tree.ply(last).seat) &&
           tree.ply(last).move != Move::agreeDraw() && tree.parent(last) != NodeId::Root)
        last = tree.parent(last);
    return tree.parent(last);
}

} // namespace inarow
