#pragma once

#include "settings.hpp"

class QMenu;

namespace inarow {

/// Adds a menu entry that shows and sets one yes-or-no preference.
void addToggle(QMenu& menu, Settings& settings, bool Preferences::*member, const char* name,
               const QString& text);

/// Adds the entries for the theme, the board's style and what it shows.
void addViewOptions(QMenu& menu, Settings& settings);

} // namespace inarow
