#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"

#include <QFrame>

class QLabel;

namespace inarow {

class LineLabel;
class PlayerCard;

/// A line for each seat, with its stone, face, name, clock and score.
class PlayerCards : public QFrame {
    Q_OBJECT

public:
    PlayerCards(GameController& controller, const Settings& settings, QWidget* parent = nullptr);

    /// With too little height for two lines each, the cards make do with one.
    void setRoom(int height);
    /// A sentence or two under the cards, on the game's rating.
    void setRemark(const QString& text);

signals:
    void clicked();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void refreshClocks();

    GameController& controller_;
    const Settings& settings_;
    QList<PlayerCard*> cards_;
    LineLabel* draws_;
    QLabel* remark_ = nullptr;
    int room_ = QWIDGETSIZE_MAX;
};

} // namespace inarow
