#pragma once

#include "app/platform/disk.hpp"

#include <QDateTime>

namespace inarow {

/// The layout of the data folder. There is no index to go stale: a game is in the library because
/// its file is. Every call may be made from any thread.
class GameLibrary {
public:
    /// With no folder there is no library.
    explicit GameLibrary(QString folder) : folder_(std::move(folder)) {}

    bool exists() const { return !folder_.isEmpty(); }
    QString gamesFolder() const { return folder_ + "/games"; }
    /// The open game, while it has no place among the others.
    QString unfiledPath() const { return folder_ + "/unfiled.inarow"; }
    QString resumePointPath() const { return folder_ + "/bookmark.json"; }
    QString readAsPath() const { return folder_ + "/read-as.json"; }
    /// A path for a game that no other window will choose.
    QString freshPath() const;

    /// Whether the path names a game among the games.
    bool holds(const QString& path) const;

    struct Entry {
        QString path;
        QDateTime changed;
    };
    /// The latest first.
    std::vector<Entry> list() const;

    /// Moves a game to the bin.
    [[nodiscard]] DiskError remove(const QString& path) const;
    [[nodiscard]] DiskError restore(const QString& path) const;
    /// Erases what has been in the bin for 30 days.
    void sweepBin(const QDateTime& now) const;

private:
    QString binFolder() const { return folder_ + "/deleted"; }
    QString pathInBin(const QString& path) const;

    QString folder_;
};

} // namespace inarow
