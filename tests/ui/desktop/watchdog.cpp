#include "tests/ui/desktop/watchdog.hpp"

#include <QLoggingCategory>

namespace inarow::test {
namespace {

Q_LOGGING_CATEGORY(everyAction, "monkey", QtInfoMsg)

} // namespace

Watchdog::Watchdog(QString title) : title_(std::move(title)) {}

void Watchdog::feed() {
    const std::scoped_lock lock(mutex_);
    fed_ = true;
}

void Watchdog::note(const QString& action) {
    constexpr int actionsKept = 25;
    qCDebug(everyAction).noquote() << action;
    const std::scoped_lock lock(mutex_);
    if (actions_.size() == actionsKept)
        actions_.removeFirst();
    actions_.append(action);
}

QString Watchdog::story() const {
    const std::scoped_lock lock(mutex_);
    return title_ + ", after:\n" + actions_.join('\n');
}

void Watchdog::watch(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    do {
        never_.wait_for(lock, stop, std::chrono::minutes(1), [] { return false; });
        if (stop.stop_requested())
            return;
    } while (std::exchange(fed_, false));
    lock.unlock();
    qFatal("The window hangs: %s", qPrintable(story()));
}

} // namespace inarow::test
