#pragma once

#include "app/model/settings.hpp"

namespace inarow {

/// The person's seat, if the game is between one person and the computer or an engine.
std::optional<Seat> personAgainstComputer(const GameChoices& choices);

/// Such a game with the person on this side. To alternate is to take the side that the person did
/// not have in the last game. Any other game stays as it is.
GameChoices withSide(GameChoices choices, Side side, const Record& last);

} // namespace inarow
