#pragma once

#include "computer_player.hpp"
#include "external_engine.hpp"

namespace inarow {

/// A seat taken by a Gomocup engine. With no program, every request fails and says so.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    EnginePlayer(const QString& program, Pace pace);

    void askForMove(const Request& request) override;
    /// The protocol has no draw offers, so it always plays on.
    void askForDraw(const Request& request) override;
    void cancel() override;

private:
    void answerSoon(std::function<void()> answer);

    ExternalEngine engine_;
    bool known_;
    Pace pace_;
    Ticket ticket_{};
    QTimer soon_;
};

} // namespace inarow
