#include "app/platform/disk_threads.hpp"

namespace inarow {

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

} // namespace inarow
