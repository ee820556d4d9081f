#pragma once

#include "app/model/game_model.hpp"
#include "app/model/settings.hpp"

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace inarow {

class StepKeys;

/// Steps, slides and plays through the line on view. It never changes the game.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    ReplayBar(GameModel& model, Settings& settings, QWidget* parent = nullptr);

    /// First, previous, play, next and last, then the previous and next variation.
    QList<QAction*> replayActions() const;
    /// Shows the next move of a playback. The timer calls this.
    void advancePlayback();

signals:
    void playingChanged(bool playing);

private:
    QToolButton* makeSpeedButton();
    void togglePlayback();
    NodeId variation(int offset) const;
    void refresh();

    GameModel& model_;
    Settings& settings_;
    QTimer playback_;
    bool advancing_ = false;
    QAction* first_;
    QAction* previous_;
    QAction* play_;
    QAction* next_;
    QAction* last_;
    QAction* previousVariation_;
    QAction* nextVariation_;
    QSlider* slider_;
    QLabel* counter_;
    QToolButton* speed_;
    StepKeys* keys_;
};

} // namespace inarow
