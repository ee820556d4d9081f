#pragma once

#include "app/storage/game_opener.hpp"
#include "app/storage/stored_settings.hpp"
#include "ui/desktop/launch.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Gives the window its library, its ways to open and save games, and its notices about the disk.
GameOpener& plugFiles(MainWindow& window, Autosave& autosave, StoredSettings& settings,
                      const SaveQueue& saves);

/// Puts on the board what the command line asks for, or else the last game.
void openFirstGame(const Launch& launch, GameOpener& opener, GameController& controller,
                   const Settings& settings);

} // namespace inarow
