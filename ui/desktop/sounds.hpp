#pragma once

#include "ui/widgets/main_window.hpp"

namespace inarow {

class GameSounds;

/// Gives the game its sounds and the window their switch, if inarow-speaker was built. If not, it
/// returns null.
GameSounds* plugSounds(MainWindow& window, const GameController& controller, Settings& settings);

} // namespace inarow
