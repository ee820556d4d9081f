#pragma once

#include <inarow/game.hpp>

#include <QTimer>

#include <functional>

namespace inarow {

/// Reads a monotonic clock. Tests supply their own.
using TimeSource = std::function<Milliseconds()>;
Milliseconds steadyTime();

/// The players' clocks. What they show follows from the times in the history, plus the turn in
/// progress, so undo puts them back. No timer runs unless a time control is counting down.
class GameClock : public QObject {
    Q_OBJECT

public:
    explicit GameClock(TimeSource now = steadyTime, QObject* parent = nullptr);

    /// Sets the clocks, stopped, to what they were at the game's head.
    void reset(const Game& game);
    /// Charges a move that was just played.
    void advance(const Ply& ply, Seat next);
    void setRunning(bool running);
    /// Corrects thinking() to what another clock says.
    void setThinking(Milliseconds thinking);
    /// Looks at the time now, and signals what is due. The timer calls this.
    void poll();

    bool enabled() const { return control_.kind != TimeControl::Kind::None; }
    bool running() const { return startedAt_.has_value(); }
    /// How long the seat on move has been thinking about this move.
    Milliseconds thinking() const;
    Milliseconds remaining(Seat seat) const;
    bool isLow(Seat seat) const;

signals:
    /// What the clocks show has changed.
    void ticked();
    /// The running clock has just become low.
    void ranLow(inarow::Seat seat);
    void flagFell(inarow::Seat seat);

private:
    void charge(const Ply& ply);
    void schedule();

    TimeSource now_;
    QTimer timer_;
    TimeControl control_;
    std::array<Milliseconds, maxPlayers> left_{};
    std::array<bool, maxPlayers> wasLow_{};
    Seat onMove_ = Seat::First;
    Milliseconds thought_{};
    std::optional<Milliseconds> startedAt_;
};

} // namespace inarow
