#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace inarow {

/// Keeps slow file work off the thread that serves sockets or paints.
class DiskThreads : public QObject {
public:
    using Continuation = std::function<void()>;

    /// With one thread, work is done in the order given.
    explicit DiskThreads(int threads);
    /// Finishes the work that was given, and drops its continuations.
    ~DiskThreads() override;

    /// The work must own all that it touches. What it returns, if anything, is then called on this
    /// object's thread.
    void run(std::function<Continuation()> work);
    /// The same for work that has nothing to report.
    void post(std::function<void()> work) { threads_.start(std::move(work)); }

private:
    QThreadPool threads_;
};

} // namespace inarow
