#include <inarow/game_spec.hpp>

#include "opening.hpp"

#include <inarow/colour.hpp>

#include <algorithm>

namespace inarow {
namespace {

std::optional<Message> outside(int value, int low, int high, const char* pattern) {
    if (value >= low && value <= high)
        return std::nullopt;
    return Message{pattern, {std::to_string(low), std::to_string(high), std::to_string(value)}};
}

std::optional<Message> validateNumbers(const GameSpec& spec) {
    if (auto fault = outside(spec.width, minSide, maxSide, "the width must be %1 to %2, not %3"))
        return fault;
    if (auto fault = outside(spec.height, minSide, maxSide, "the height must be %1 to %2, not %3"))
        return fault;
    if (auto fault = outside(spec.k, minK, std::max(spec.width, spec.height),
                             "K, the length of a row, must be %1 to %2 on this board, not %3"))
        return fault;
    if (auto fault = outside(spec.players, minPlayers, maxPlayers,
                             "the number of players must be %1 to %2, not %3"))
        return fault;
    return outside(spec.stonesPerTurn, 1, maxStonesPerTurn,
                   "the stones per turn must be %1 to %2, not %3");
}

std::optional<Message> validateRenju(const GameSpec& spec) {
    if (spec.players != 2)
        return Message{"Renju's fouls balance Black against White, so it needs two players"};
    if (spec.k != 5)
        return Message{"Renju's fouls are defined for five in a row, so K must be 5"};
    if (spec.win != WinCondition::AtLeast)
        return Message{
            "Renju has its own way to win: exactly five for Black, five or more for White"};
    if (spec.stonesPerTurn != 1)
        return Message{"Renju's fouls are defined for one stone a turn"};
    return std::nullopt;
}

} // namespace

std::optional<Message> validate(const GameSpec& spec) {
    if (auto fault = validateNumbers(spec))
        return fault;
    if (spec.restriction == Restriction::Renju) {
        if (auto fault = validateRenju(spec))
            return fault;
    }
    return validateOpening(spec);
}

} // namespace inarow
