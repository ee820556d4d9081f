#pragma once

#include "app/model/settings.hpp"

class QAction;
class QMenu;
class QWidget;

namespace inarow {

/// A menu entry that shows and sets one yes-or-no preference.
QAction* makeToggle(QObject* owner, Settings& settings, bool Preferences::*member, const char* name,
                    const QString& text);

/// The menu that says when the coach offers a second look.
QMenu* makeCoachMenu(QWidget* owner, Settings& settings);

/// Adds the entries for the theme, the board's style and what it shows.
void addViewOptions(QMenu& menu, Settings& settings);

} // namespace inarow
