#include "app/server/journal.hpp"

#include <QFile>
#include <QFileInfo>

namespace inarow::net {
namespace {

DiskError writeAt(const QString& path, qint64 offset, const QByteArray& bytes) {
    QFile file(path);
    const auto mode = offset == 0 ? QIODevice::NewOnly : QIODevice::ExistingOnly;
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered | mode,
                   QFile::ReadOwner | QFile::WriteOwner))
        return file.errorString();
    if (file.size() < offset)
        return QStringLiteral("the room's file has been cut short");
    if ((file.size() == offset || file.resize(offset)) && file.seek(offset) &&
        file.write(bytes) == bytes.size() && syncFile(file) &&
        (offset > 0 || syncFolder(QFileInfo(path).path())))
        return std::nullopt;

    QString reason = file.error() == QFile::NoError ? qt_error_string() : file.errorString();
    std::ignore = offset == 0 ? file.remove() : file.resize(offset);
    return reason;
}

} // namespace

void Journal::append(const QByteArray& line, std::function<void(DiskError)> done) {
    disk_.run([this, path = path_, offset = size_, bytes = QByteArray(line + '\n'),
               done = std::move(done)] {
        return [this, size = bytes.size(), done, reason = writeAt(path, offset, bytes)] {
            size_ += reason ? 0 : size;
            done(reason);
        };
    });
}

} // namespace inarow::net
