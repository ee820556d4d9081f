#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"

namespace inarow {

class Banner;

/// Tells a screen reader what the board and the clocks show and the banner does not: each move,
/// the move that an undo or a step back has come to, and that time is short.
class MoveAnnouncer : public QObject {
    Q_OBJECT

public:
    MoveAnnouncer(const GameController& controller, const Settings& settings, Banner& banner);

private:
    QString describe(const Ply& ply) const;
    void tellView();

    const GameModel& model_;
    const Settings& settings_;
    Banner& banner_;
    NodeId told_;
};

} // namespace inarow
