#pragma once

#include <QThread>

#include <atomic>
#include <functional>
#include <system_error>
#include <tuple>
#include <utility>

namespace inarow {

/// As std::jthread, for work that uses Qt. On Windows, Qt cleans up after a thread that it did not
/// start only later, on a thread of its own, and that can hang the program as it exits.
class Thread final : private QThread {
public:
    /// Throws std::system_error if the system has no thread to give.
    explicit Thread(std::function<void()> work) : work_(std::move(work)) {
        start();
        if (!isRunning() && !done_)
            throw std::system_error(make_error_code(std::errc::resource_unavailable_try_again));
    }
    /// Waits for the work to end.
    ~Thread() override {
        wait();
        std::ignore = done_.load(); // ThreadSanitizer cannot see into wait().
    }

    using QThread::isFinished;

private:
    void run() override {
        std::exchange(work_, {})();
        done_ = true;
    }

    std::function<void()> work_;
    std::atomic<bool> done_ = false;
};

} // namespace inarow
