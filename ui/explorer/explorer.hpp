#pragma once

#include "app/storage/game_opener.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

/// Gives the window its Explorer page, and its ways to import games into the folder's database.
void plugExplorer(MainWindow& window, const QString& dataFolder, Autosave& autosave,
                  GameOpener& opener);

} // namespace inarow
