#pragma once

#include "ui/desktop/desktop.hpp"

#include <QTemporaryDir>

namespace inarow::test {

/// Clicks its way there from a new game of tic-tac-toe between two people.
void goToScreen(MainWindow& window, const QString& name);

/// The whole program, brought to one of its windows, pages or dialogs.
class Screen {
public:
    static QStringList all();

    Screen(const QString& name, Theme theme);

    /// The window in front.
    QWidget& window() const { return *front_; }
    MainWindow& mainWindow() { return desktop_.window(); }
    Settings& settings() { return desktop_.settings(); }

private:
    QTemporaryDir home_;
    Desktop desktop_;
    QWidget* front_ = nullptr;
};

} // namespace inarow::test
