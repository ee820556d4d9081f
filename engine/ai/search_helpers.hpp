#pragma once

#include "search_of.hpp"

#include <atomic>
#include <thread>

namespace inarow::ai {

/// Threads that search the same position as their owner, each on its own copy of the game, until
/// they are dismissed. They help only by what they leave in the shared table (lazy SMP).
class SearchHelpers {
public:
    template <search::Game Game>
    SearchHelpers(int count, const Game& game, search::Findings& findings,
                  const std::vector<search::RootMove>& moves) {
        for (int index = 0; index < count; ++index) {
            threads_.emplace_back(
                [this, index, own = game, &findings, moves](const std::stop_token& stop) mutable {
                    search::Budget budget(
                        search::Duration::max(), search::anyNodes,
                        [] { return search::Duration{}; }, stop);
                    const auto search = searchOf(own, findings, moves);
                    // Two threads drift apart by what each finds first. More need strides of
                    // different lengths to keep out of each other's way.
                    const int stride = 1 + index % 3;
                    for (int depth = stride; depth <= search::maxDepth; depth += stride) {
                        if (!search->searchTo(depth, budget))
                            break;
                    }
                    nodes_ += budget.nodes();
                });
        }
    }

    /// Returns the nodes that they searched.
    std::int64_t dismiss() {
        for (std::jthread& thread : threads_)
            thread.request_stop();
        threads_.clear();
        return nodes_;
    }

private:
    std::atomic<std::int64_t> nodes_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace inarow::ai
