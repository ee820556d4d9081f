#include "app/platform/disk_threads.hpp"

#include <QDir>

namespace inarow::net {

DiskThreads::DiskThreads(int threads) {
    threads_.setMaxThreadCount(threads);
}

DiskThreads::~DiskThreads() {
    threads_.waitForDone();
}

void DiskThreads::run(std::function<Sequel()> work) {
    threads_.start([this, work = std::move(work)] {
        if (Sequel sequel = work())
            QMetaObject::invokeMethod(this, std::move(sequel), Qt::QueuedConnection);
    });
}

bool makePrivateFolder(const QString& path) {
    return QFileInfo(path).isDir() ||
           (QDir().mkpath(path) &&
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

} // namespace inarow::net
