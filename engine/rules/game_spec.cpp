#include <inarow/game_spec.hpp>

#include "engine/rules/opening.hpp"

#include <inarow/colour.hpp>

#include <algorithm>

namespace inarow {
namespace {

std::optional<Message> outside(int value, int low, int high, Message fault) {
    if (value >= low && value <= high)
        return std::nullopt;
    fault.arguments = {std::to_string(low), std::to_string(high), std::to_string(value)};
    return fault;
}

std::optional<Message> validateNumbers(const GameSpec& spec) {
    if (auto fault =
            outside(spec.width, minSide, maxSide, Message{"the width must be %1 to %2, not %3"}))
        return fault;
    if (auto fault =
            outside(spec.height, minSide, maxSide, Message{"the height must be %1 to %2, not %3"}))
        return fault;
    if (auto fault =
            outside(spec.k, minK, std::max(spec.width, spec.height),
                    Message{"K, the length of a row, must be %1 to %2 on this board, not %3"}))
        return fault;
    if (auto fault = outside(spec.players, minPlayers, maxPlayers,
                             Message{"the number of players must be %1 to %2, not %3"}))
        return fault;
    return outside(spec.stonesPerTurn, 1, maxStonesPerTurn,
                   Message{"the stones per turn must be %1 to %2, not %3"});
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
    return openingRule(spec.opening).validate(spec);
}

} // namespace inarow
