#pragma once

#include "app/model/presets.hpp"
#include "app/model/settings.hpp"

#include <QFrame>

class QLabel;

namespace inarow {

/// A game's picture and name, with a button for each kind of opponent.
class GameTile : public QFrame {
    Q_OBJECT

public:
    GameTile(const Preset& preset, const Settings& settings);

    /// The least width that cuts off no word.
    int leastWidth() const;
    /// Sizes the picture for a tile so wide, and shows the rule if there is room.
    void suit(int width);

signals:
    void friendWanted();
    void computerWanted();

private:
    QWidget* picture_;
    QLabel* title_;
    QLabel* rule_;
    QLayout* buttons_;
};

} // namespace inarow
