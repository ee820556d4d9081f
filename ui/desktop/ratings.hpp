#pragma once

#include "app/storage/stored_progress.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Has the window's games rated, and gives it the profiles and the Progress dialog.
void plugRatings(MainWindow& window, GameController& controller, Settings& settings,
                 StoredProgress& progress);

} // namespace inarow
