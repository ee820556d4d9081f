#include "app/client/seat_credentials.hpp"

#include "app/net/secrets.hpp"
#include "app/platform/json_fields.hpp"
#include "app/platform/json_file.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace inarow::net {

void fields(auto& field, SeatCredentials& pass) {
    QString link = pass.invitation.link();
    field("link", link);
    pass.invitation = Invitation::fromText(link).value_or(Invitation());
    field("key", pass.key);
    field("name", pass.name);
    field("hosted", pass.hosted);
    field("current", pass.current);
}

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
    const SeatCredentials pass = json::Reader(JsonFile::read(passPath(folder)).object)
                                     .read(SeatCredentials{.folder = folder});
    if (pass.invitation.room.isEmpty() || !isSecret(pass.key))
        return std::nullopt;
    return pass;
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
    return !replaceFile(passPath(folder), QJsonDocument(json::Writer::write(*this)).toJson());
}

} // namespace inarow::net
