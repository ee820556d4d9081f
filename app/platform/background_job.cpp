#include "app/platform/background_job.hpp"

#include "app/platform/thread.hpp"

#include <QCoreApplication>

#include <list>
#include <mutex>

namespace inarow {
namespace {

/// Threads outlive their jobs here. Any still running when the application ends have been asked
/// to stop, and are waited for then.
std::list<Thread>& runningThreads() {
    static std::list<Thread> threads;
    [[maybe_unused]] static const bool waitsAtExit = [] {
        qAddPostRoutine([] { threads.clear(); });
        return true;
    }();
    threads.remove_if([](const Thread& thread) { return thread.isFinished(); });
    return threads;
}

} // namespace

struct BackgroundJob::Mailbox {
    std::stop_source stop;
    std::mutex mutex;
    BackgroundJob* recipient = nullptr;
    std::list<std::function<void()>> letters;

    void post(std::function<void()> letter) {
        const std::scoped_lock lock(mutex);
        if (recipient == nullptr)
            return;
        letters.push_back(std::move(letter));
        QMetaObject::invokeMethod(recipient, "deliver", Qt::QueuedConnection);
    }
};

BackgroundJob::~BackgroundJob() {
    cancel();
}

void BackgroundJob::start(Work work) {
    cancel();
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->recipient = this;
    runningThreads().emplace_back([this, mailbox = mailbox_, work = std::move(work)]() mutable {
        const Post post = [&mailbox](std::function<void()> letter) {
            mailbox->post(std::move(letter));
        };
        try {
            // Taken out, so that what the work holds is freed on this thread as soon as it
            // ends.
            std::exchange(work, {})(mailbox->stop.get_token(), post);
        } catch (const std::exception& error) {
            post([this, what = std::string(error.what())] {
                emit failed(tr("It could not be done (%1).").arg(QString::fromStdString(what)));
            });
        }
    });
}

void BackgroundJob::after(const std::shared_future<void>& future,
                          const std::function<void()>& then) {
    start([future, then](const std::stop_token& /*stop*/, const Post& post) {
        future.wait();
        post(then);
    });
}

void BackgroundJob::hurry() {
    if (mailbox_)
        mailbox_->stop.request_stop();
}

void BackgroundJob::cancel() {
    hurry();
    if (const std::shared_ptr<Mailbox> mailbox = std::exchange(mailbox_, {})) {
        const std::scoped_lock lock(mailbox->mutex);
        mailbox->recipient = nullptr;
    }
}

// One letter a call, since reading it may cancel or destroy the job.
void BackgroundJob::deliver() {
    if (!mailbox_)
        return;
    std::unique_lock lock(mailbox_->mutex);
    if (mailbox_->letters.empty())
        return;
    const std::function<void()> letter = std::move(mailbox_->letters.front());
    mailbox_->letters.pop_front();
    lock.unlock();
    letter();
}

} // namespace inarow
