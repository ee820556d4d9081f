#pragma once

#include "app/model/settings.hpp"

#include <QCoreApplication>

class QMenuBar;
class QWidget;

namespace inarow {

/// The pages of the Help menu. Each opens beside the game and never blocks it.
class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    static void showRules(QWidget* parent, const Record& record, BoardStyle style);
    /// The keys are read from the menus, so the list cannot fall out of date.
    static void showShortcuts(QWidget* parent, const QMenuBar& menus);
    static void showAbout(QWidget* parent);
};

} // namespace inarow
