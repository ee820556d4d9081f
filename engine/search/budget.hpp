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
inline constexpr Duration anyTime = std::chrono::years(1);

/// What a search may spend. Once it has run out, it stays so.
class Budget {
public:
    Budget(Duration time, std::int64_t nodes, Clock clock = steadyTime, std::stop_token stop = {});

    /// A share of what is left, for one step of the work. Its nodes count against the whole, which
    /// must outlive it.
    Budget share(std::int64_t parts, std::int64_t of = 100);
    /// The same, with all the nodes that are left and no more than so much time.
    Budget within(Duration time);
    /// The same, with all the time that is left and no more than so many nodes.
    Budget atMost(std::int64_t nodes);
    /// As atMost(), for another thread. It counts its nodes apart, until they are charged.
    Budget fork(std::int64_t nodes) const;
    /// So many nodes more, with no deadline, to finish what is all but done. They too count apart.
    Budget overtime(std::int64_t nodes) const;
    void charge(std::int64_t nodes) { *nodes_ += nodes; }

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
    std::int64_t nodesLeft() const { return std::max<std::int64_t>(lastNode_ - *nodes_, 0); }
    /// A generous guess at the nodes still to come, for sizing a table.
    std::int64_t nodesToCome() const;

    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

private:
    Budget(const Budget& whole, Duration deadline, std::int64_t nodes, std::int64_t* counter);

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
