#pragma once

#include "app/storage/game_opener.hpp"
#include "ui/desktop/launch.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Gives the window online play, and joins the room that the command line names or that the last
/// run was in. What it returns must not outlive the window.
[[nodiscard]] std::unique_ptr<QObject> plugOnline(const Launch& launch, MainWindow& window,
                                                  Settings& settings, Autosave& autosave,
                                                  GameOpener& opener);

} // namespace inarow
