#pragma once

#include "app/players/computer_player.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Gives the window its Hint button, the coach, Find an even move, the option to mark threats, and
/// arrows to the fours out of view.
void plugHints(MainWindow& window, GameController& controller, Settings& settings,
               ThinkingTimes times);

} // namespace inarow
