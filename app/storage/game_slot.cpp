#include "app/storage/game_slot.hpp"

#include "app/formats/writing.hpp"
#include "app/platform/disk.hpp"

#include <QCoreApplication>
#include <QDir>

namespace inarow {

DiskError GameSlot::save(const Record& record) {
    if (DiskError error = makeFolderFor(library_.gamesFolder() + '/'))
        return error;
    if (lock_ && QFile::exists(path_) && stamp() != written_) {
        lock_.reset();
        original_ = {};
    }
    if (DiskError error = lock_ ? DiskError() : claim())
        return error;
    DiskError error = formats::writeFile(path_, record, formats::Format::InARow);
    written_ = stamp();
    return error;
}

GameSlot::Stamp GameSlot::stamp() const {
    const QFileInfo file(path_);
    return {file.size(), file.lastModified().toUTC()};
}

void GameSlot::release() {
    if (!lock_)
        return;
    QFile file(path_);
    const bool asWritten = stamp() == written_ && file.open(QIODevice::ReadOnly);
    original_ = asWritten ? Original::of(path_, file.readAll()) : Original();
    lock_.reset();
}

DiskError GameSlot::claim() {
    QLockFile::LockError error = QLockFile::LockFailedError;
    if (!original_.path.isEmpty())
        error = lock(original_.path);
    if (error == QLockFile::LockFailedError || (error == QLockFile::NoError && !originalIsIntact()))
        error = lock(library_.freshPath());
    if (error == QLockFile::NoError)
        return std::nullopt;
    return QCoreApplication::translate("GameSlot", "the folder %1 is full or read-only")
        .arg(QDir::toNativeSeparators(library_.gamesFolder()));
}

QLockFile::LockError GameSlot::lock(const QString& path) {
    lock_.emplace(path + ".lock");
    const QLockFile::LockError error = takeLock(*lock_) ? QLockFile::NoError : lock_->error();
    if (error == QLockFile::NoError)
        path_ = path;
    else
        lock_.reset();
    return error;
}

bool GameSlot::originalIsIntact() const {
    QFile file(original_.path);
    return file.open(QIODevice::ReadOnly) &&
           Original::of(original_.path, file.readAll()).fingerprint == original_.fingerprint;
}

} // namespace inarow
