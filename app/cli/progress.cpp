#include "app/cli/progress.hpp"

namespace inarow::cli {

Progress::Progress(Console& console)
    : console_(console), start_(console.now()), lastTold_(start_) {}

std::chrono::microseconds Progress::tick(const std::function<QString(qint64)>& line) {
    constexpr std::chrono::seconds interval{2};
    const std::scoped_lock lock(mutex_);
    const std::chrono::microseconds now = console_.now();
    if (now - lastTold_ >= interval) {
        lastTold_ = now;
        console_.tell(line(std::chrono::duration_cast<std::chrono::seconds>(now - start_).count()));
    }
    return now;
}

} // namespace inarow::cli
