#include "app/platform/disk_threads.hpp"

namespace inarow {

DiskThreads::DiskThreads(int threads) {
    threads_.setMaxThreadCount(threads);
}

DiskThreads::~DiskThreads() {
    threads_.waitForDone();
}

void DiskThreads::run(std::function<Continuation()> work) {
    threads_.start([this, work = std::move(work)] {
        if (Continuation continuation = work())
            QMetaObject::invokeMethod(this, std::move(continuation), Qt::QueuedConnection);
    });
}

} // namespace inarow
