#include "engine/search/budget.hpp"

#include <algorithm>

namespace inarow::search {
namespace {

// Often enough to stop within a millisecond, and seldom enough that the clock costs nothing.
constexpr std::int64_t nodesBetweenChecks = 128;
constexpr std::int64_t nodesPerMicrosecond = 4;

std::int64_t percentOf(std::int64_t amount, int percent) {
    return amount / 100 * percent + amount % 100 * percent / 100;
}

} // namespace

Duration steadyTime() {
    return std::chrono::duration_cast<Duration>(
        std::chrono::steady_clock::now().time_since_epoch());
}

Budget::Budget(Duration time, std::int64_t nodes, Clock clock, std::stop_token stop)
    : clock_(std::move(clock)), stop_(std::move(stop)), deadline_(clock_() + time),
      lastNode_(nodes) {}

Budget::Budget(Budget& whole, int percent)
    : clock_(whole.clock_), stop_(whole.stop_), deadline_(clock_()),
      lastNode_(whole.nodes() + percentOf(whole.lastNode_ - whole.nodes(), percent)),
      nodes_(whole.nodes_), spent_(whole.spent_) {
    deadline_ += Duration(percentOf((whole.deadline_ - deadline_).count(), percent));
}

Budget Budget::share(int percent) {
    return {*this, percent};
}

bool Budget::check() {
    spent_ = spent_ || *nodes_ >= lastNode_ || stop_.stop_requested() || clock_() >= deadline_;
    nextCheck_ = std::min(*nodes_ + nodesBetweenChecks, lastNode_);
    return !spent_;
}

std::int64_t Budget::nodesToCome() const {
    return std::min(lastNode_ - *nodes_, (deadline_ - clock_()).count() * nodesPerMicrosecond);
}

} // namespace inarow::search
