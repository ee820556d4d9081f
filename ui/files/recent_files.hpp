#pragma once

#include "app/model/settings.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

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
    if (!settings->recentFiles.isEmpty())
        return QFileInfo(settings->recentFiles.first()).path();
    // A double click starts a program in its own folder, which is no place for games.
    return QDir::currentPath() == QCoreApplication::applicationDirPath()
               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
               : QString();
}

} // namespace inarow
