#pragma once

#include "app/cli/command.hpp"

#include <mutex>

namespace inarow::cli {

/// Tells how a long job is going, every few seconds. A short job says nothing.
class Progress {
public:
    explicit Progress(Console& console);

    /// Reads the console's clock, and tells the line if one is due. Any thread may call it.
    std::chrono::microseconds tick(const std::function<QString(qint64 seconds)>& line);

private:
    Console& console_;
    std::mutex mutex_;
    std::chrono::microseconds start_;
    std::chrono::microseconds lastTold_;
};

} // namespace inarow::cli
