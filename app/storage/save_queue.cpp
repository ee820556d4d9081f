#include "app/storage/save_queue.hpp"

namespace inarow {

SaveQueue::SaveQueue() {
    retryTimer_.setInterval(std::chrono::seconds(3));
    connect(&retryTimer_, &QTimer::timeout, this, &SaveQueue::retry);
}

SaveQueue::~SaveQueue() {
    if (!thread_)
        return;
    retry();
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    thread_.reset();
}

std::shared_future<void> SaveQueue::drained() {
    const auto reached = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = reached->get_future();
    save({}, [reached] {
        reached->set_value();
        return DiskError();
    });
    return future;
}

// A newer save keeps the older one's place, so a stream of changes never starves what follows it.
void SaveQueue::save(const QString& thing, Save save) {
    Job job{thing, std::move(save)};
    {
        const std::scoped_lock lock(mutex_);
        const auto older = std::ranges::find(waiting_, job.thing, &Job::thing);
        if (job.thing.isEmpty() || older == waiting_.end())
            waiting_.push_back(std::move(job));
        else
            std::swap(*older, job);
    }
    if (!thread_)
        thread_.emplace([this] { work(); });
    wake_.notify_one();
}

// The jobs stay among the failed until they succeed, so the error does not flicker.
void SaveQueue::retry() {
    const std::scoped_lock lock(mutex_);
    for (Job& job : failed_) {
        if (job.save && std::ranges::count(waiting_, job.thing, &Job::thing) == 0)
            waiting_.push_back({job.thing, std::exchange(job.save, {})});
    }
    wake_.notify_one();
}

void SaveQueue::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
        if (waiting_.empty())
            return;
        Job job = std::move(waiting_.front());
        waiting_.pop_front();
        for (Job& failed : failed_) {
            if (failed.thing == job.thing)
                failed.save = {}; // Or a retry could put the older state over this one.
        }

        lock.unlock();
        job.error = job.save();
        if (!job.error)
            job.save = {};
        lock.lock();

        const bool hadFailed =
            failed_.remove_if([&job](const Job& failed) { return failed.thing == job.thing; }) > 0;
        if (hadFailed || job.error)
            QMetaObject::invokeMethod(this, "takeStock", Qt::QueuedConnection);
        if (job.error)
            failed_.push_back(std::move(job));
    }
}

void SaveQueue::takeStock() {
    std::unique_lock lock(mutex_);
    const DiskError error = failed_.empty() ? DiskError() : failed_.front().error;
    lock.unlock();
    if (!error)
        retryTimer_.stop();
    else if (!retryTimer_.isActive())
        retryTimer_.start();
    if (std::exchange(lastError_, error) != error)
        emit lastErrorChanged();
}

} // namespace inarow
