#include "app/storage/game_library.hpp"

#include <QDir>
#include <QRandomGenerator>

namespace inarow {
namespace {

QFileInfoList gamesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.inarow"}, QDir::Files, QDir::Unsorted);
}

DiskError moveFile(const QString& from, const QString& to) {
    if (DiskError error = makeFolderFor(to))
        return error;
    QFile file(from);
    return file.rename(to) ? DiskError() : file.errorString();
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
    QFile::rename(pathInBin(path), pathInBin(freshPath()));
    return moveFile(path, pathInBin(path));
}

DiskError GameLibrary::restore(const QString& path) const {
    return QFile::exists(path) ? DiskError() : moveFile(pathInBin(path), path);
}

void GameLibrary::sweepBin(const QDateTime& now) const {
    constexpr int daysKept = 30;
    for (const QFileInfo& file : exists() ? gamesIn(binFolder()) : QFileInfoList()) {
        if (file.metadataChangeTime().addDays(daysKept) < now)
            QFile::remove(file.filePath());
    }
}

} // namespace inarow
