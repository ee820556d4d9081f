#pragma once

#include <inarow/position.hpp>

#include <chrono>

namespace inarow::protocol {

/// What an engine may spend.
struct Allowance {
    /// For this move.
    std::chrono::milliseconds turn{1000};
    /// For the rest of the game, if it has a clock.
    std::optional<std::chrono::milliseconds> left{};
    /// Whether the clock runs while the program starts, which then comes out of the turn.
    bool startCounts = false;
};

/// The manager's end of one run of an engine: what the engine has been told, and what to tell it
/// next. Some engines fail on a second BOARD, so a run gets one, and after that only TURN.
class Briefing {
public:
    /// START or RECTSTART.
    static std::string start(const GameSpec& spec);

    /// Whether this run can be asked about the position. If not, it takes a new run.
    bool reaches(const Position& position) const;
    /// The lines that ask for a move in a position that it reaches.
    std::string ask(const Position& position, const Allowance& allowance);
    /// Notes the stone that the engine answered with.
    void answered(Stone stone) { known_.push_back(stone); }

private:
    std::string question(const Position& position, const std::vector<Stone>& stones) const;

    /// Set by the first question.
    std::optional<GameSpec> spec_;
    Colour colour_ = Colour::None;
    std::vector<Stone> known_;
};

} // namespace inarow::protocol
