#pragma once

#include "app/model/game_controller.hpp"

#include <QAction>

namespace inarow {

class LeaveGuard;

/// What can be done to the game, each enabled only when it applies.
class GameActions : public QObject {
    Q_OBJECT

public:
    GameActions(GameController& controller, const LeaveGuard& guard, QObject* parent);

    QAction* const undo;
    QAction* const redo;
    QAction* const rematch;
    QAction* const pass;
    QAction* const resign;
    QAction* const offerDraw;
    QAction* const pause;
    QAction* const moveNow;
    QAction* const backToGame;
    QAction* const continueGame;
    QAction* const playFromHere;

signals:
    void playFromHereWanted();

private:
    void startRematch();
    void refresh();
    QString undoText() const;

    GameController& controller_;
    const LeaveGuard& guard_;
};

} // namespace inarow
