#pragma once

#include <QObject>

#include <functional>
#include <future>
#include <memory>
#include <stop_token>

namespace inarow {

/// Runs work on a thread of its own, and brings what it has to say back to the GUI thread.
/// Nothing here waits for that thread, so the work must own all that it touches.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Has a function called on the GUI thread, unless the job is cancelled first.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token& stop, const Post& post)>;

    using QObject::QObject;
    ~BackgroundJob() override;

    /// Cancels any work still running.
    void start(Work work);
    /// The same for work that only waits: `then` is posted once the future is ready.
    void after(const std::shared_future<void>& future, const std::function<void()>& then);
    /// Asks the work to stop, and still hears from it.
    void hurry();
    /// Asks the work to stop, and hears no more from it.
    void cancel();

signals:
    /// The work threw, for instance for want of memory.
    void failed(const QString& reason);

private:
    struct Mailbox;

    Q_INVOKABLE void deliver();

    std::shared_ptr<Mailbox> mailbox_;
};

} // namespace inarow
