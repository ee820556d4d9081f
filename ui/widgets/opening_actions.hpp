#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"

#include <QMap>

class QAction;

namespace inarow {

/// What the banner's buttons offer at a step of an opening.
class OpeningActions : public QObject {
    Q_OBJECT

public:
    OpeningActions(GameController& controller, QObject* parent);

    /// For the position on view.
    QList<QAction*> actions(BoardStyle style);
    /// Adds a button for the steps that place stones before a choice of colour.
    void setEvenMoveAction(QAction* action) { evenMove_ = action; }

    /// Whether Black, who could still play one fifth move, has set out to offer several.
    bool offering() const { return offering_; }
    /// What it means to pick a cell now.
    Move moveOn(Cell cell) const;

signals:
    void offeringChanged(bool offering);

private:
    QAction* actionFor(Move choice, BoardStyle style);
    QAction* actionNamed(const QString& name, const QString& text, std::function<void()> act);
    void setOffering(bool offering);

    GameController& controller_;
    QMap<QString, QAction*> actions_;
    QAction* evenMove_ = nullptr;
    bool offering_ = false;
};

} // namespace inarow
