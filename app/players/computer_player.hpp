#pragma once

#include "app/model/player.hpp"
#include "app/platform/background_job.hpp"

#include <QTimer>

namespace inarow {

/// How the computer spends its time.
struct ThinkingTimes {
    /// A reply that is found at once still takes about this long to appear.
    Milliseconds pause{450};
    /// The thinking time of the top level, and of an added engine, when there is no clock.
    Milliseconds thinking{2000};
};

/// The most that a player may think about this request without risk to its clock.
Milliseconds timeAllowed(const Request& request, Milliseconds wanted);

class ComputerPlayer : public Player {
    Q_OBJECT

public:
    ComputerPlayer(int level, std::uint64_t seed, ThinkingTimes times = {});

    void askForMove(const Request& request) override;
    void askForDraw(const Request& request) override;
    void cancel() override;
    void hurry() override;
    bool canHurry() const override { return true; }

private:
    void answerIfDue();

    int level_;
    std::uint64_t seed_;
    ThinkingTimes times_;
    BackgroundJob job_;
    QTimer pause_;
    Ticket ticket_{};
    std::optional<Move> found_;
};

} // namespace inarow
