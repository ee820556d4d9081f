#pragma once

#include "ui/widgets/main_window.hpp"

namespace inarow {

class GameSounds;
class Progress;
class ReviewRunner;

/// Gives the window its Home, puzzles and lessons, none of which is made until it is shown. What
/// the reviews find goes to My mistakes. With no sounds, they are silent.
void plugLearn(MainWindow& window, GameController& controller, const Settings& settings,
               Progress& progress, const ReviewRunner& reviews, GameSounds* sounds);

} // namespace inarow
