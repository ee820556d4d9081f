#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"

namespace inarow {

/// The coach's "Look again?". The computer waits while a person's move is looked over, and goes on
/// waiting if it could punish the move at once or by a short fork.
class SecondLook : public QObject {
    Q_OBJECT

public:
    /// Unless the settings say otherwise, the coach helps against the levels up to this.
    static constexpr int topCoachedLevel = 3;

    SecondLook(GameController& controller, const Settings& settings, QObject* parent = nullptr);

    /// What would come of the move, without saying where. Empty unless a second look is on offer.
    const QString& warning() const { return warning_; }
    /// Takes the turn back.
    void accept();
    /// Lets the computer play.
    void decline();

signals:
    void changed();

private:
    bool isWanted() const;
    void lookOver(const Ply& ply);
    void offer(int turns, int plies);

    GameController& controller_;
    const Settings& settings_;
    BackgroundJob job_;
    /// The move that the computer is kept from answering, and where its turn began.
    NodeId held_ = NodeId::None;
    NodeId before_ = NodeId::None;
    QString warning_;
};

} // namespace inarow
