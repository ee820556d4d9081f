#pragma once

#include "app/model/settings.hpp"

#include <QFileInfo>

namespace inarow {

inline void noteRecentFile(Settings& settings, const QString& path) {
    constexpr qsizetype mostRecentFiles = 10;
    QStringList files = settings->recentFiles;
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    settings.set(&Preferences::recentFiles, files.mid(0, mostRecentFiles));
}

/// Where a file dialog should start. Empty leaves it to the system.
inline QString recentFolder(const Settings& settings) {
    return settings->recentFiles.isEmpty() ? QString()
                                           : QFileInfo(settings->recentFiles.first()).path();
}

} // namespace inarow
