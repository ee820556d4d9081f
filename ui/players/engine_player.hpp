#pragma once

#include "computer_player.hpp"
#include "external_engine.hpp"
#include "settings.hpp"

namespace inarow {

/// A seat taken by the added engine of this name. Its program is looked up for each move, so one
/// that was missing can be added in the middle of a game.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    EnginePlayer(QString name, const Settings& settings, Pace pace);

    void askForMove(const Request& request) override;
    /// The protocol has no draw offers, so it always plays on.
    void askForDraw(const Request& request) override;
    void cancel() override;

private:
    void useProgram(const QString& program);
    void answerSoon(std::function<void()> answer);

    QString name_;
    const Settings& settings_;
    QString program_;
    std::unique_ptr<ExternalEngine> engine_;
    Pace pace_;
    Ticket ticket_{};
    QTimer soon_;
};

} // namespace inarow
