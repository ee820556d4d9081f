#pragma once

#include "ui/desktop/desktop.hpp"

#include <QTemporaryDir>

namespace inarow::test {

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
