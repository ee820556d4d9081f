#include "app/model/game_clock.hpp"

namespace inarow {

using namespace std::chrono_literals;

Milliseconds steadyTime() {
    using namespace std::chrono;
    return duration_cast<Milliseconds>(steady_clock::now().time_since_epoch());
}

GameClock::GameClock(TimeSource now, QObject* parent) : QObject(parent), now_(std::move(now)) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &GameClock::poll);
}

void GameClock::reset(const Game& game) {
    control_ = game.record().clock;
    left_.fill(control_.time);
    if (enabled()) {
        for (const NodeId node : game.tree().pathTo(game.head()))
            charge(game.tree().ply(node));
    }
    onMove_ = game.position().seatToMove();
    thought_ = game.record().thinking;
    startedAt_.reset();
    for (int index = 0; index < maxPlayers; ++index)
        wasLow_.at(index) = isLow(seatAt(index));
    schedule();
}

void GameClock::advance(const Ply& ply, Seat next) {
    charge(ply);
    // Someone who leaves out of turn does not give the thinker a fresh start.
    if (ply.seat == onMove_) {
        thought_ = {};
        startedAt_.reset();
    }
    onMove_ = next;
    schedule();
}

void GameClock::charge(const Ply& ply) {
    Milliseconds& left = left_.at(indexOf(ply.seat));
    left -= ply.spent;
    if (ply.move.kind() == Move::Kind::Timeout)
        left = {};
    else if (ply.endsTurn && !ply.move.isDeparture())
        left =
            control_.kind == TimeControl::Kind::Total ? left + control_.increment : control_.time;
}

void GameClock::setRunning(bool running) {
    if (running == this->running())
        return;
    thought_ = thinking();
    startedAt_ = running ? std::optional(now_()) : std::nullopt;
    schedule();
}

void GameClock::setThinking(Milliseconds thinking) {
    thought_ = thinking;
    if (running())
        startedAt_ = now_();
    schedule();
}

void GameClock::poll() {
    if (enabled() && running() && remaining(onMove_) == 0ms)
        emit flagFell(onMove_);
    else
        schedule();
}

Milliseconds GameClock::thinking() const {
    return thought_ + (startedAt_ ? now_() - *startedAt_ : 0ms);
}

Milliseconds GameClock::remaining(Seat seat) const {
    return std::max(0ms, left_.at(indexOf(seat)) - (seat == onMove_ ? thinking() : 0ms));
}

bool GameClock::isLow(Seat seat) const {
    return enabled() && remaining(seat) <= std::min<Milliseconds>(control_.time / 4, 20s);
}

void GameClock::schedule() {
    if (!enabled() || !running())
        timer_.stop();
    else // Wakes when the whole seconds on show next change.
        timer_.start((remaining(onMove_) - 1ms) % 1s + 1ms);
    if (enabled())
        emit ticked();
    if (const bool low = isLow(onMove_); !std::exchange(wasLow_.at(indexOf(onMove_)), low) && low)
        emit ranLow(onMove_);
}

} // namespace inarow
