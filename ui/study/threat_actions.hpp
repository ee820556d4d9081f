#pragma once

#include "app/analysis/threat_finder.hpp"

class QAction;
class QMenu;

namespace inarow {

class MainWindow;

/// The menu that asks for forced wins, threats and defences. It is there only in a game of five.
class ThreatActions : public QObject {
    Q_OBJECT

public:
    /// A question may take so many nodes.
    ThreatActions(MainWindow& window, GameController& controller, const Settings& settings,
                  std::int64_t nodes);

private:
    void offer();
    void showAnswer();

    MainWindow& window_;
    const GameModel& model_;
    ThreatFinder finder_;
    QMenu* menu_;
    QList<QAction*> questions_;
    QAction* clear_;
};

} // namespace inarow
