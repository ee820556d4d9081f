#pragma once

#include "app/progress/progress.hpp"

#include <QWidget>

namespace inarow {

class Rung;

/// The eight characters in a row, each a button. Those whom the current profile has beaten at the
/// game bear a tick, and the one who gives an even game is lit. It follows the progress.
class Ladder : public QWidget {
    Q_OBJECT

public:
    explicit Ladder(const Progress& progress, QWidget* parent = nullptr);

    void setGame(const GameSpec& spec);

signals:
    void chosen(int level);

private:
    void refresh();

    const Progress& progress_;
    GameSpec spec_;
    QList<Rung*> rungs_;
};

} // namespace inarow
