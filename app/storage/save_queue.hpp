#pragma once

#include "app/platform/disk.hpp"
#include "app/platform/thread.hpp"

#include <QTimer>

#include <condition_variable>
#include <future>
#include <list>

namespace inarow {

/// Writes to the disk in order, on a thread of its own, and keeps trying what fails.
class SaveQueue : public QObject {
    Q_OBJECT

public:
    /// It must own all that it touches.
    using Save = std::function<DiskError()>;

    SaveQueue();
    /// Finishes what is waiting, and gives what has failed a last try.
    ~SaveQueue() override;

    /// Takes the place of any save of the same thing that is still waiting or has failed.
    void save(const QString& thing, Save save);
    /// Becomes ready when all that is waiting now has been tried.
    std::shared_future<void> drained();
    /// A timer calls this for as long as there is an error.
    void retry();

    /// Why something is not saved.
    const DiskError& lastError() const { return lastError_; }

signals:
    void lastErrorChanged();

private:
    struct Job {
        QString thing;
        Save save;
        DiskError error{};
    };

    void work();
    Q_INVOKABLE void takeStock();

    DiskError lastError_;
    QTimer retryTimer_;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::list<Job> waiting_;
    std::list<Job> failed_;
    bool closing_ = false;
    std::optional<Thread> thread_;
};

} // namespace inarow
