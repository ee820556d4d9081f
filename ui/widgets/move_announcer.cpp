#include "ui/widgets/move_announcer.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/banner.hpp"

namespace inarow {

MoveAnnouncer::MoveAnnouncer(const GameController& controller, const Settings& settings,
                             Banner& banner)
    : QObject(&banner), model_(controller.model()), settings_(settings), banner_(banner),
      told_(model_.viewedNode()) {
    connect(&model_, &GameModel::moveMade, this, [this](const Ply& ply) {
        told_ = model_.viewedNode();
        banner_.tell(describe(ply));
        if (ply.move.isStone() && model_.live().board().stones() == 3)
            banner_.tell(Phrases::namedOpening(model_.record(), model_.live()));
    });
    connect(&model_, &GameModel::gameLoaded, this, [this] {
        told_ = NodeId::Root;
        banner_.tell(Phrases::summary(model_.record().spec));
    });
    connect(&model_, &GameModel::positionChanged, this, &MoveAnnouncer::tellView);
    connect(&controller.clock(), &GameClock::ranLow, this, [this, &controller](Seat seat) {
        if (controller.isHuman(seat))
            banner_.tell(tr("%1 is short of time").arg(Phrases::name(model_.record(), seat)));
    });
}

QString MoveAnnouncer::describe(const Ply& ply) const {
    QString move = Phrases::ply(model_.record(), ply);
    if (!ply.move.isNumbered())
        return move;
    const BoardStyle style = settings_->styleFor(model_.record().spec);
    //: A player, the colour of the stone and the move, as in "Ann, X: b2".
    return tr("%1, %2: %3")
        .arg(Phrases::name(model_.record(), ply.seat), Phrases::colour(ply.colour, style), move);
}

void MoveAnnouncer::tellView() {
    const NodeId node = model_.viewedNode();
    if (std::exchange(told_, node) == node)
        return;
    banner_.tell(node == NodeId::Root ? tr("Back at the start")
                                      : tr("After %1").arg(describe(model_.tree().ply(node))));
}

} // namespace inarow
