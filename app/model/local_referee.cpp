#include "app/model/local_referee.hpp"

#include "app/model/game_controller.hpp"
#include "app/model/series.hpp"

namespace inarow {

Permissions LocalReferee::permissions() const {
    return {.editHistory = true,
            .pause = true,
            .changeSeats = true,
            .actUnasked = true,
            .callFlag = true,
            .hints = true};
}

void LocalReferee::propose(Seat /*seat*/, Move move) {
    controller_.follow(move);
}

void LocalReferee::offer(Seat seat, Offer::Kind kind) {
    switch (kind) {
    case Offer::Kind::Draw:
        passOn({seat, seat});
        break;
    case Offer::Kind::Takeback:
        controller_.continueFrom(beforeLastHumanMove());
        break;
    case Offer::Kind::Rematch:
        controller_.start(rematchKeepingColours(controller_.model().game()));
        break;
    }
}

void LocalReferee::answer(Seat seat, bool accepted) {
    if (accepted) {
        passOn(*controller_.offer());
    } else {
        controller_.follow(RefereeState::local());
        emit declined(seat);
    }
}

void LocalReferee::passOn(const Offer& offer) {
    if (const std::optional<Offer> next = offer.passedOn(controller_.model().live()))
        controller_.follow(RefereeState::local(next));
    else
        controller_.follow(Move::agreeDraw());
}

// With only computers at the table, it is one move back.
NodeId LocalReferee::beforeLastHumanMove() const {
    const GameTree& tree = controller_.model().tree();
    NodeId last = controller_.model().game().head();
    while (controller_.anyHuman() && !controller_.isHuman(tree.ply(last).seat) &&
           tree.ply(last).move != Move::agreeDraw() && tree.parent(last) != NodeId::Root)
        last = tree.parent(last);
    return tree.parent(last);
}

} // namespace inarow
