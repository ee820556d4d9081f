#pragma once

#include <QStringList>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace inarow::test {

/// Remembers the last actions of a run, and ends the program with them if no more come.
class Watchdog {
public:
    explicit Watchdog(QString title);

    /// Call it at least once a minute.
    void feed();
    void note(const QString& action);
    /// The title and the last actions, a line each.
    QString story() const;

private:
    void watch(const std::stop_token& stop);

    QString title_;
    mutable std::mutex mutex_;
    std::condition_variable_any never_;
    QStringList actions_;
    bool fed_ = false;
    std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

} // namespace inarow::test
