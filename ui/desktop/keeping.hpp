#pragma once

#include "game_opener.hpp"
#include "launch.hpp"
#include "main_window.hpp"
#include "stored_settings.hpp"

namespace inarow {

/// Gives the window its library, its ways to open and save games, and its notices about the disk.
GameOpener& plugFiles(MainWindow& window, Autosave& autosave, StoredSettings& settings,
                      const SaveQueue& saves);

/// Puts on the board what the command line asks for, or else the last game.
void openFirstGame(const Launch& launch, GameOpener& opener, Match& match,
                   const Settings& settings);

} // namespace inarow
