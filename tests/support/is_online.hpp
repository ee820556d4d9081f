#pragma once

#include "app/model/game_controller.hpp"

namespace inarow {

/// Whether a room has taken over the game, and with it the clocks.
inline bool isOnline(const GameController& controller) {
    return !controller.permissions().callFlag;
}

} // namespace inarow
