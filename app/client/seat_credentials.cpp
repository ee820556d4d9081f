#include "app/client/seat_credentials.hpp"

#include "app/net/secrets.hpp"
#include "app/platform/disk.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace inarow::net {
namespace {

constexpr int daysKept = 30;

QString passPath(const QString& folder) {
    return folder + "/pass.json";
}

std::shared_ptr<QLockFile> lockFolder(const QString& folder) {
    auto lock = std::make_shared<QLockFile>(folder + "/pass.lock");
    return takeLock(*lock) ? lock : nullptr;
}

/// The latest is first.
QFileInfoList passFolders(const QString& root) {
    QFileInfoList folders = QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    folders.removeIf([](const QFileInfo& folder) { return !isRoomName(folder.fileName()); });
    return folders;
}

std::optional<SeatCredentials> readCredentials(const QString& folder) {
    QFile file(passPath(folder));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject object = QJsonDocument::fromJson(file.read(1 << 16)).object();
    const std::optional<Invitation> invitation = Invitation::fromText(object["link"].toString());
    if (!invitation || !isSecret(object["key"].toString()))
        return std::nullopt;
    return SeatCredentials{*invitation,
                           object["key"].toString(),
                           object["name"].toString(),
                           object["hosted"].toBool(),
                           object["current"].toBool(),
                           folder};
}

} // namespace

SeatCredentials SeatCredentials::issue(const QString& root, const Invitation& invitation,
                                       const QString& name) {
    for (const QFileInfo& old : passFolders(root)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept &&
            lockFolder(old.filePath()))
            QDir(old.filePath()).removeRecursively();
    }
    SeatCredentials pass{.invitation = invitation,
                         .key = newSecret(),
                         .name = name,
                         .folder = root + '/' + newRoomName()};
    if (makePrivateFolder(pass.folder))
        pass.lock = lockFolder(pass.folder);
    return pass;
}

std::optional<SeatCredentials>
SeatCredentials::find(const QString& root,
                      const std::function<bool(const SeatCredentials&)>& wanted) {
    for (const QFileInfo& folder : passFolders(root)) {
        std::optional<SeatCredentials> pass = readCredentials(folder.filePath());
        if (!pass || !wanted(*pass))
            continue;
        pass->lock = lockFolder(pass->folder);
        if (pass->lock)
            return pass;
    }
    return std::nullopt;
}

// The oldest first, since a change makes a pass the latest.
void SeatCredentials::keepCurrent(const QString& root,
                                  const std::function<bool(const SeatCredentials&)>& wanted) {
    for (QFileInfoList folders = passFolders(root); !folders.isEmpty(); folders.removeLast()) {
        std::optional<SeatCredentials> pass = readCredentials(folders.last().filePath());
        if (!pass || !pass->current || wanted(*pass))
            continue;
        pass->lock = lockFolder(pass->folder);
        pass->current = false;
        if (pass->lock)
            pass->save();
    }
}

bool SeatCredentials::save() const {
    const QJsonObject object{{"link", invitation.link()},
                             {"key", key},
                             {"name", name},
                             {"hosted", hosted},
                             {"current", current}};
    return !replaceFile(passPath(folder), QJsonDocument(object).toJson());
}

} // namespace inarow::net
