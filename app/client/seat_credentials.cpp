#include "app/client/seat_credentials.hpp"

#include "app/net/secrets.hpp"
#include "app/platform/json_fields.hpp"
#include "app/platform/json_file.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace inarow::net {

void fields(auto& field, SeatCredentials& credentials) {
    QString link = credentials.invitation.link();
    field("link", link);
    credentials.invitation = Invitation::fromText(link).value_or(Invitation());
    field("key", credentials.key);
    field("name", credentials.name);
    field("hosted", credentials.hosted);
    field("current", credentials.current);
}

namespace {

constexpr int daysKept = 30;

QString credentialsPath(const QString& folder) {
    return folder + "/pass.json";
}

std::shared_ptr<QLockFile> lockFolder(const QString& folder) {
    auto lock = std::make_shared<QLockFile>(folder + "/pass.lock");
    return takeLock(*lock) ? lock : nullptr;
}

/// The latest is first.
QFileInfoList seatFolders(const QString& root) {
    QFileInfoList folders = QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    folders.removeIf([](const QFileInfo& folder) { return !isRoomName(folder.fileName()); });
    return folders;
}

std::optional<SeatCredentials> readCredentials(const QString& folder) {
    SeatCredentials credentials = json::Reader(JsonFile::read(credentialsPath(folder)).object)
                                      .read(SeatCredentials{.folder = folder});
    if (credentials.invitation.room.isEmpty() || !isSecret(credentials.key))
        return std::nullopt;
    return credentials;
}

} // namespace

SeatCredentials SeatCredentials::issue(const QString& root, const Invitation& invitation,
                                       const QString& name) {
    for (const QFileInfo& old : seatFolders(root)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept &&
            lockFolder(old.filePath()))
            QDir(old.filePath()).removeRecursively();
    }
    SeatCredentials credentials{.invitation = invitation,
                                .key = newSecret(),
                                .name = name,
                                .folder = root + '/' + newRoomName()};
    if (makePrivateFolder(credentials.folder))
        credentials.lock = lockFolder(credentials.folder);
    return credentials;
}

std::optional<SeatCredentials>
SeatCredentials::find(const QString& root,
                      const std::function<bool(const SeatCredentials&)>& wanted) {
    for (const QFileInfo& folder : seatFolders(root)) {
        std::optional<SeatCredentials> credentials = readCredentials(folder.filePath());
        if (!credentials || !wanted(*credentials))
            continue;
        credentials->lock = lockFolder(credentials->folder);
        if (credentials->lock)
            return credentials;
    }
    return std::nullopt;
}

// The oldest first, since a change makes a folder the latest.
void SeatCredentials::keepCurrent(const QString& root,
                                  const std::function<bool(const SeatCredentials&)>& wanted) {
    for (QFileInfoList folders = seatFolders(root); !folders.isEmpty(); folders.removeLast()) {
        std::optional<SeatCredentials> credentials = readCredentials(folders.last().filePath());
        if (!credentials || !credentials->current || wanted(*credentials))
            continue;
        credentials->lock = lockFolder(credentials->folder);
        credentials->current = false;
        if (credentials->lock)
            credentials->save();
    }
}

bool SeatCredentials::save() const {
    return !replaceFile(credentialsPath(folder),
                        QJsonDocument(json::Writer::write(*this)).toJson());
}

} // namespace inarow::net
