#include "app/analysis/second_look.hpp"

#include "app/model/phrases.hpp"
#include "engine/review/oversight.hpp"

namespace inarow {

SecondLook::SecondLook(GameController& controller, const Settings& settings, QObject* parent)
    : QObject(parent), controller_(controller), settings_(settings) {
    const auto dropIfStale = [this] {
        if (held_ != NodeId::None && (held_ != controller_.model().game().head() || !isWanted()))
            decline();
    };
    connect(&controller.model(), &GameModel::moveMade, this, &SecondLook::lookOver);
    connect(&controller.model(), &GameModel::gameLoaded, this, &SecondLook::decline);
    connect(&controller, &GameController::changed, this, dropIfStale);
    connect(&settings, &Settings::changed, this, dropIfStale);
    connect(&job_, &BackgroundJob::failed, this, &SecondLook::decline);
}

bool SecondLook::isWanted() const {
    const GameModel& model = controller_.model();
    const Seat next = model.live().seatToMove();
    const int level = model.record().participants.at(indexOf(next)).level;
    return controller_.permissions().editHistory && !model.live().outcome().over() &&
           !controller_.isHuman(next) &&
           settings_->coach.value_or(level > 0 && level <= topCoachedLevel);
}

void SecondLook::lookOver(const Ply& ply) {
    decline();
    if (!ply.move.isNumbered() || !controller_.isHuman(ply.seat) || !isWanted())
        return;
    held_ = controller_.model().game().head();
    controller_.setHeld(this, true);
    job_.start([this, position = controller_.model().live()](const auto& stop, const auto& post) {
        post([this, found = review::findOversight(position, stop)] {
            if (found)
                offer(found->turns, found->plies);
            else
                decline();
        });
    });
}

void SecondLook::offer(int turns, int plies) {
    const GameModel& model = controller_.model();
    before_ = held_;
    for (int ply = 0; ply < plies; ++ply)
        before_ = model.tree().parent(before_);
    warning_ = (turns == 1 ? tr("%1 could win at once.") : tr("%1 could force a win."))
                   .arg(Phrases::name(model.record(), model.live().seatToMove()));
    emit changed();
}

void SecondLook::accept() {
    if (!warning_.isEmpty())
        controller_.continueFrom(before_);
}

void SecondLook::decline() {
    if (std::exchange(held_, NodeId::None) == NodeId::None)
        return;
    job_.cancel();
    if (!std::exchange(warning_, {}).isEmpty())
        emit changed();
    controller_.setHeld(this, false);
}

} // namespace inarow
