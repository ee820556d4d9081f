#pragma once

#include <inarow/position.hpp>

namespace inarow::ai {

/// What best play leads to, for the seat on move.
enum class Value : std::uint8_t { Unknown, Loss, Draw, Win };

/// "unknown", "loss", "draw" or "win".
std::string_view valueName(Value value);

struct Solution {
    Value value = Value::Unknown;
    /// Play that keeps the value, starting with the move to make. A won or lost line runs to the
    /// end of the game, with the longest defence, unless the budget ended first. Empty if the
    /// value is unknown or the game is over.
    std::vector<Move> line{};

    bool proved() const { return value != Value::Unknown; }
};

/// The seat's turns in a line, or 0 unless the line is legal and ends in a win for someone.
int turnsIn(Position position, const std::vector<Move>& line, Seat seat);

} // namespace inarow::ai
