#pragma once

#include "engine/search/policy_search.hpp"

#include <memory>
#include <mutex>
#include <thread>

namespace inarow::ai {

/// Threads that search the same position as their owner, each on its own copy of the game, until
/// they are dismissed. They share its table, and keep out of each other's way by their claims.
class HelperThreads {
public:
    struct Report {
        std::int64_t nodes = 0;
        /// Of the helper that got furthest.
        search::Result deepest;
    };

    template <search::PolicyState State>
    HelperThreads(int count, const State& state, search::SearchTable& table,
                  const std::vector<search::RootMove>& moves, int multiPv = 1)
        : claims_(count > 0 ? std::make_unique<search::Claims>() : nullptr) {
        for (int index = 0; index < count; ++index) {
            threads_.emplace_back(
                [this, own = state, &table, moves, multiPv](const std::stop_token& stop) mutable {
                    search::Budget budget(
                        search::Duration::max(), search::anyNodes,
                        [] { return search::Duration{}; }, stop);
                    search::PolicySearch search(own, table, moves, claims());
                    search.setMultiPv(multiPv);
                    const search::Result result = search.deepen(budget);
                    const std::lock_guard lock(mutex_);
                    report_.nodes += budget.nodes();
                    if (result.depth > report_.deepest.depth)
                        report_.deepest = result;
                });
        }
    }

    /// For the owner's search too. Null if there are no helpers.
    search::Claims* claims() const { return claims_.get(); }

    Report dismiss() {
        for (std::jthread& thread : threads_)
            thread.request_stop();
        threads_.clear();
        return report_;
    }

private:
    const std::unique_ptr<search::Claims> claims_;
    std::mutex mutex_;
    Report report_;
    std::vector<std::jthread> threads_;
};

} // namespace inarow::ai
