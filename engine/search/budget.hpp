#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <stop_token>

namespace inarow::search {

using Duration = std::chrono::microseconds;
/// The time since any fixed moment.
using Clock = std::function<Duration()>;

Duration steadyTime();

inline constexpr std::int64_t anyNodes = std::numeric_limits<std::int64_t>::max();

/// What a search may spend. Once it has run out, it stays so.
class Budget {
public:
    Budget(Duration time, std::int64_t nodes, Clock clock = steadyTime, std::stop_token stop = {});

    /// A share of what is left, for one step of the work. Its nodes count against the whole, which
    /// must outlive it.
    Budget share(int percent);

    /// Counts a node. Returns false when the search must end.
    bool spend() {
        if (++*nodes_ >= nextCheck_)
            check();
        return !spent_;
    }
    /// Looks at the clock and the stop token now. Returns false when the search must end.
    bool check();

    bool spent() const { return spent_; }
    std::int64_t nodes() const { return *nodes_; }
    /// A generous guess at the nodes still to come, for sizing a table.
    std::int64_t nodesToCome() const;

    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

private:
    Budget(Budget& whole, int percent);

    Clock clock_;
    std::stop_token stop_;
    Duration deadline_;
    std::int64_t lastNode_;
    std::int64_t nextCheck_ = 0;
    std::int64_t ownNodes_ = 0;
    std::int64_t* nodes_ = &ownNodes_;
    bool spent_ = false;
};

} // namespace inarow::search
