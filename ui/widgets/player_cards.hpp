#pragma once

#include "match.hpp"
#include "settings.hpp"

#include <QFrame>

namespace inarow {

class LineLabel;
class PlayerCard;

/// A line for each seat, with its stone, name, clock and score.
class PlayerCards : public QFrame {
    Q_OBJECT

public:
    PlayerCards(Match& match, const Settings& settings, QWidget* parent = nullptr);

private:
    void refresh();
    void refreshClocks();

    Match& match_;
    const Settings& settings_;
    QList<PlayerCard*> cards_;
    LineLabel* draws_;
};

} // namespace inarow
