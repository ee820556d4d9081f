#pragma once

#include "engine/ai/computer.hpp"

namespace inarow::pbrain {

/// Thrown to answer a command with ERROR. The command changes nothing.
struct ProtocolError {
    std::string text;
};

/// The rule and the limits that the manager has set with INFO.
class InfoOptions {
public:
    /// Takes what follows INFO. A bad value is not reported until a move is asked for.
    void set(std::string_view keyAndValue);
    /// Winds the match clock back for a new game.
    void restart() { left_.reset(); }
    /// Keeps the match clock, for a manager that sends no `time_left`.
    void spend(ai::Time time);

    /// Throws ProtocolError about a rule that it does not play, or once about a bad value.
    GameSpec spec(int width, int height);
    ai::Time timeFor(const Position& position) const;
    std::size_t tableBytes(ai::Time time) const;
    int threads() const { return threads_; }

private:
    std::optional<ai::Time> matchTimeLeft() const;

    std::int64_t rule_ = 0;
    std::optional<ai::Time> turn_;
    std::optional<ai::Time> match_;
    std::optional<ai::Time> left_;
    std::int64_t memory_ = 0;
    int threads_ = 1;
    std::string badKey_;
};

} // namespace inarow::pbrain
