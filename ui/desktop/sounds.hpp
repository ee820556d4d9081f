#pragma once

#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Gives the game its sounds and the window their switch, if inarow-speaker was built.
void plugSounds(MainWindow& window, const GameController& controller, Settings& settings);

} // namespace inarow
