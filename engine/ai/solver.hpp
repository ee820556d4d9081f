#pragma once

#include "engine/search/budget.hpp"

#include <inarow/position.hpp>

namespace inarow::ai {

/// What best play leads to, for the seat on move.
enum class Value : std::uint8_t { Unknown, Loss, Draw, Win };

/// "unknown", "loss", "draw" or "win".
std::string_view valueName(Value value);

struct Solution {
    Value value = Value::Unknown;
    /// Play that keeps the value, starting with the move to make. A won or lost line runs to the
    /// end of the game if time allows, and need not be the shortest. Empty if the value is unknown
    /// or the game is over.
    std::vector<Move> line{};
};

/// Proves the value of a position, or gives Value::Unknown when the budget runs out.
/// Among three or more players, only a win against all the others together can be proved.
Solution solve(const Position& position, search::Budget& budget);

} // namespace inarow::ai
