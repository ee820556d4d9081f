#pragma once

#include <QStandardPaths>

namespace inarow {

/// Where the program keeps its files. What would go in a folder left empty is not stored.
struct Folders {
    /// The games.
    QString data{};
    /// The settings.
    QString config{};

    /// The user's own.
    static Folders standard() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
    }
};

} // namespace inarow
