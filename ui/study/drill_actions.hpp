#pragma once

#include "ui/widgets/main_window.hpp"

class QMenu;

namespace inarow {

class SaveQueue;

/// Offers a drill of the open tree, for each side, once the tree is something to learn.
class DrillActions : public QObject {
    Q_OBJECT

public:
    /// With no folder, what was missed is not remembered.
    DrillActions(MainWindow& window, GameController& controller, const Settings& settings,
                 const QString& folder, SaveQueue& saves);

private:
    void offer();
    void listSides();
    void begin(Colour colour);

    MainWindow& window_;
    GameController& controller_;
    const Settings& settings_;
    QString path_;
    SaveQueue& saves_;
    QMenu* menu_;
};

} // namespace inarow
