#pragma once

#include "app/engines/external_engine.hpp"
#include "app/model/settings.hpp"
#include "app/players/computer_player.hpp"

#include <QElapsedTimer>

namespace inarow {

/// A seat taken by the added engine of this name. Its program is looked up for each move, so one
/// that was missing can be added in the middle of a game. The computer takes the steps of an
/// opening that the engine cannot.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    EnginePlayer(QString name, const Settings& settings, ThinkingTimes times,
                 std::uint64_t seed = 0);

    void askForMove(const Request& request) override;
    /// The protocol has no draw offers, so it always plays on.
    void askForDraw(const Request& request) override;
    void cancel() override;

private:
    void useProgram(const QString& program);
    void askComputer();
    void answerSoon(std::function<void()> answer);

    QString name_;
    const Settings& settings_;
    QString program_;
    std::unique_ptr<ExternalEngine> engine_;
    ThinkingTimes times_;
    ComputerPlayer standIn_;
    /// The open question, for the stand-in.
    Position position_;
    TimeControl clock_;
    Milliseconds remaining_{};
    QElapsedTimer asked_;
    Ticket ticket_{};
    QTimer soon_;
};

} // namespace inarow
