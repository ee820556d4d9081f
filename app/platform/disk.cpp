#include "app/platform/disk.hpp"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QThread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace inarow {
namespace {

/// How long to wait for another program to close a file.
class Patience {
public:
    /// Pauses before the next try, or returns false if there is to be none.
    bool wait() {
        if (deadline_.hasExpired())
            return false;
        QThread::msleep(pauseMs_ *= 2);
        return true;
    }

private:
#ifdef Q_OS_WIN
    QDeadlineTimer deadline_{std::chrono::seconds(2)};
#else
    QDeadlineTimer deadline_{0};
#endif
    unsigned pauseMs_ = 4;
};

} // namespace

DiskError makeFolderFor(const QString& path) {
    const QString folder = QFileInfo(path).path();
    if (QDir().mkpath(folder))
        return std::nullopt;
    return QCoreApplication::translate("Disk", "the folder %1 cannot be made")
        .arg(QDir::toNativeSeparators(folder));
}

bool makePrivateFolder(const QString& path) {
    return QFileInfo(path).isDir() ||
           (QDir().mkpath(path) &&
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

DiskError replaceFile(const QString& path, const QByteArray& bytes) {
    for (Patience patience;;) {
        QSaveFile file(path);
        // A full disk may show only when the buffer is flushed.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit())
            return std::nullopt;
        if (file.error() != QFile::RenameError || !patience.wait())
            return file.errorString();
    }
}

DiskError moveFile(const QString& from, const QString& to) {
    for (Patience patience;;) {
        QFile file(from);
        if (file.rename(to))
            return std::nullopt;
        if (!QFile::exists(from) || QFile::exists(to) || !patience.wait())
            return file.errorString();
    }
}

#ifdef Q_OS_WIN
bool syncFile(const QFile& file) {
    return _commit(file.handle()) == 0;
}

bool syncFolder(const QString& /*path*/) {
    return true;
}
#else
bool syncFile(const QFile& file) {
    return fsync(file.handle()) == 0;
}

bool syncFolder(const QString& path) {
    const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        return false;
    const bool synced = fsync(handle) == 0 || errno == EINVAL; // Some file systems have no need.
    close(handle);
    return synced;
}
#endif

QString asideFor(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    return aside;
}

QString setAside(const QString& path) {
    const QString aside = asideFor(path);
    return moveFile(path, aside) ? QString() : aside;
}

// What a leftover file says does not count: a power cut can empty it, and its process id can pass
// to another program. Qt also has the system lock the file, which ends with its holder, and never
// removes a file that is locked so.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

} // namespace inarow
