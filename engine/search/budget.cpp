#include "engine/search/budget.hpp"

#include <algorithm>

namespace inarow::search {
namespace {

// Often enough to stop within a millisecond, and seldom enough that the clock costs nothing.
constexpr std::int64_t nodesBetweenChecks = 128;
constexpr std::int64_t nodesPerMicrosecond = 4;

std::int64_t partOf(std::int64_t amount, std::int64_t parts, std::int64_t of) {
    return amount / of * parts + amount % of * parts / of;
}

} // namespace

Duration steadyTime() {
    return std::chrono::duration_cast<Duration>(
        std::chrono::steady_clock::now().time_since_epoch());
}

Budget::Budget(Duration time, std::int64_t nodes, Clock clock, std::stop_token stop)
    : clock_(std::move(clock)), stop_(std::move(stop)), deadline_(clock_() + time),
      lastNode_(nodes) {}

Budget::Budget(const Budget& whole, Duration deadline, std::int64_t nodes, std::int64_t* counter)
    : clock_(whole.clock_), stop_(whole.stop_), deadline_(deadline),
      lastNode_((counter != nullptr ? *counter : 0) + std::min(nodes, whole.nodesLeft())),
      nodes_(counter != nullptr ? counter : &ownNodes_), spent_(whole.spent_) {}

Budget Budget::share(std::int64_t parts, std::int64_t of) {
    const Duration now = clock_();
    return {*this, now + Duration(partOf((deadline_ - now).count(), parts, of)),
            partOf(nodesLeft(), parts, of), nodes_};
}

Budget Budget::within(Duration time) {
    return {*this, std::min(clock_() + time, deadline_), anyNodes, nodes_};
}

Budget Budget::atMost(std::int64_t nodes) {
    return {*this, deadline_, nodes, nodes_};
}

Budget Budget::fork(std::int64_t nodes) const {
    return {*this, deadline_, nodes, nullptr};
}

Budget Budget::overtime(std::int64_t nodes) const {
    return {anyTime, nodes, [] { return Duration{}; }, stop_};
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
