#include "app/storage/game_library.hpp"

#include <QDir>
#include <QRandomGenerator>

namespace inarow {
namespace {

QFileInfoList gamesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.inarow"}, QDir::Files, QDir::Unsorted);
}

/// An empty file beside a game in the bin, which is as old as the game's stay there. The game's own
/// times would not do: on Windows a move changes none of them.
QString stampOf(const QString& pathInBin) {
    return pathInBin + ".deleted";
}

/// If this fails, the game is only kept for longer.
void stampNow(const QString& pathInBin) {
    std::ignore = replaceFile(stampOf(pathInBin), {});
}

} // namespace

QString GameLibrary::freshPath() const {
    return QStringLiteral("%1/%2-%3.inarow")
        .arg(gamesFolder(), QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"),
             QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, '0'));
}

bool GameLibrary::holds(const QString& path) const {
    const QFileInfo file(path);
    return exists() && file.suffix() == "inarow" && file.isFile() && !file.isSymLink() &&
           file.canonicalPath() == QFileInfo(gamesFolder()).canonicalFilePath();
}

std::vector<GameLibrary::Entry> GameLibrary::list() const {
    std::vector<Entry> entries;
    for (const QFileInfo& file : exists() ? gamesIn(gamesFolder()) : QFileInfoList())
        entries.push_back({file.filePath(), file.lastModified().toUTC()});
    std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
        return std::tie(a.changed, a.path) > std::tie(b.changed, b.path);
    });
    return entries;
}

QString GameLibrary::pathInBin(const QString& path) const {
    return binFolder() + '/' + QFileInfo(path).fileName();
}

// The bin may already hold a file of this name, and it need not be the same game.
DiskError GameLibrary::remove(const QString& path) const {
    if (!QFile::exists(path))
        return std::nullopt;
    const QString binned = pathInBin(path);
    if (DiskError error = makeFolderFor(binned))
        return error;
    moveFile(binned, pathInBin(freshPath()));
    QFile::remove(stampOf(binned));
    if (DiskError error = moveFile(path, binned))
        return error;
    stampNow(binned);
    return std::nullopt;
}

DiskError GameLibrary::restore(const QString& path) const {
    if (QFile::exists(path))
        return std::nullopt;
    if (DiskError error = makeFolderFor(path))
        return error;
    return moveFile(pathInBin(path), path);
}

void GameLibrary::sweepBin(const QDateTime& now) const {
    constexpr int daysKept = 30;
    if (!exists())
        return;
    for (const QFileInfo& game : gamesIn(binFolder())) {
        if (const QFileInfo stamp(stampOf(game.filePath())); !stamp.exists())
            stampNow(game.filePath());
        else if (stamp.lastModified().addDays(daysKept) < now)
            QFile::remove(game.filePath());
    }
    QDir bin(binFolder());
    for (const QFileInfo& stamp : bin.entryInfoList({stampOf("*.inarow")}, QDir::Files)) {
        if (!bin.exists(stamp.completeBaseName()))
            bin.remove(stamp.fileName());
    }
}

} // namespace inarow
